import { ROLES, type RoleName } from '../role.ts';
import { settingsError, type Settings } from './settings.ts';

const SECRETS_OF_ROLE = {
  web: [],
  core: ['APP_SECRET', 'CORE_API_TOKEN', 'OPERATOR_TOKEN'],
  worker: ['APP_SECRET'],
} as const;

/** With no role chosen, all three; but only web when core is elsewhere and there is no database to serve. */
export function rolesToRun(settings: Settings, chosen: RoleName | undefined): readonly RoleName[] {
  if (chosen) return [chosen];
  return settings.CORE_API_URL && !settings.DATABASE_URL ? ['web'] : ROLES;
}

/** Throws, naming all at once, the settings that these roles need and lack. */
export function checkRoleSettings(settings: Settings, roles: readonly RoleName[]): void {
  const problems = new Set<string>();
  if (roles.includes('web') && !roles.includes('core') && !settings.CORE_API_URL) {
    problems.add('CORE_API_URL is required when web runs without core');
  }
  if (roles.length === 1 && roles[0] !== 'web' && !settings.DATABASE_URL) {
    problems.add('DATABASE_URL is required to run one role alone: the embedded database serves a single process');
  }
  if (settings.DATABASE_URL) {
    for (const name of roles.flatMap((role) => SECRETS_OF_ROLE[role])) {
      if (!settings[name]) problems.add(`${name} is required with DATABASE_URL; make one with: openssl rand -hex 32`);
    }
  }
  if (settings.OPERATOR_TOKEN && settings.OPERATOR_TOKEN === settings.CORE_API_TOKEN) {
    problems.add('OPERATOR_TOKEN must differ from CORE_API_TOKEN, which every web process holds');
  }
  if (roles.includes('worker') && settings.WEBHOOK_URL && !settings.WEBHOOK_SECRET) {
    problems.add('WEBHOOK_SECRET is required with WEBHOOK_URL; make one with: echo whsec_$(openssl rand -base64 32)');
  }
  if (problems.size > 0) throw settingsError([...problems]);
}

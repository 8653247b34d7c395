import { ROLES, type RoleName } from '../role.ts';
import { settingsError, type Settings } from './settings.ts';

const SECRETS_OF_ROLE = {
  web: [],
  core: ['APP_SECRET', 'CORE_API_TOKEN', 'OPERATOR_TOKEN'],
  worker: ['APP_SECRET'],
  console: [],
} as const;

export const needsDatabase = (role: RoleName): boolean => role === 'core' || role === 'worker';

/** With no role chosen, all of them; but only web when core is elsewhere and there is no database to serve, and on
 * PostgreSQL no console until it has an address. */
export function rolesToRun(settings: Settings, chosen: RoleName | undefined): readonly RoleName[] {
  if (chosen) return [chosen];
  if (!settings.DATABASE_URL) return settings.CORE_API_URL ? ['web'] : ROLES;
  return ROLES.filter((role) => role !== 'console' || settings.CONSOLE_URL);
}

/** Throws, naming all at once, the settings that these roles need and lack. */
export function checkRoleSettings(settings: Settings, roles: readonly RoleName[]): void {
  const problems = new Set<string>();
  for (const role of roles.filter((name) => !needsDatabase(name))) {
    if (roles.includes('core')) continue;
    if (!settings.CORE_API_URL) problems.add(`CORE_API_URL is required when ${role} runs without core`);
    if (role === 'console' && !settings.CONSOLE_URL) problems.add('CONSOLE_URL is required when console runs alone');
  }
  if (roles.length === 1 && roles.some(needsDatabase) && !settings.DATABASE_URL) {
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
  if (roles.includes('core') && (settings.OIDC_ISSUER ?? settings.OIDC_CLIENT_ID ?? settings.OIDC_CLIENT_SECRET)) {
    for (const name of ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET', 'CONSOLE_URL'] as const) {
      if (!settings[name]) problems.add(`${name} is required for single sign-on, which the OIDC_ settings turn on`);
    }
  }
  if (problems.size > 0) throw settingsError([...problems]);
}

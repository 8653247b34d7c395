import { Command, Option } from 'commander';
import { checkRoleSettings, rolesToRun } from '#server/platform/config/roles.ts';
import { readSettings } from '#server/platform/config/settings.ts';
import { packageVersion } from '#server/platform/release.ts';
import { ROLES, type RoleName } from '#server/platform/role.ts';
import { addAccessCommands } from './access-commands.ts';
import { subcommand } from './content-commands.ts';
import { addStaffCommands } from './staff-commands.ts';

function roleOption(): Option {
  return new Option('--role <role>', 'one role, in place of all').choices(ROLES);
}

function addServerCommands(program: Command): void {
  program
    .command('serve')
    .description('run the site')
    .addOption(roleOption())
    .addOption(new Option('--dev', 'render from source, with hot reload').hideHelp())
    .addHelpText('after', '\nExamples:\n  gardawan serve\n  CORE_API_URL=http://core:4000 gardawan serve --role web')
    .action(async (options: { role?: RoleName; dev?: boolean }) => {
      const { serve } = await import('./serve.ts');
      await serve(options);
    });

  program
    .command('migrate')
    .description('bring the database up to this release')
    .addHelpText('after', '\nExample:\n  DATABASE_URL=postgres://localhost/gardawan gardawan migrate')
    .action(async () => {
      const { runMigrate } = await import('./migrate.ts');
      await runMigrate();
    });

  program
    .command('check')
    .description('check the settings, and connect to nothing')
    .addOption(roleOption())
    .addHelpText('after', '\nExample:\n  gardawan check --role worker')
    .action((options: { role?: RoleName }) => {
      const settings = readSettings(process.env);
      const roles = rolesToRun(settings, options.role);
      checkRoleSettings(settings, roles);
      process.stdout.write(`The settings are good for ${roles.join(', ')}.\n`);
    });
}

function addMailCommands(program: Command): void {
  const example = 'mail test sari@example.com';
  const mail = subcommand(program, 'mail', 'try the mail settings', example);
  subcommand(
    mail,
    'test <email>',
    'send one mail now with the worker’s settings, and explain a refusal',
    example,
  ).action(async (email: string) => (await import('./mail-test.ts')).sendTestMail(email));
}

export function createProgram(): Command {
  const program = new Command('gardawan')
    .description('Run the Gardawan website, and manage its content and records.')
    .version(packageVersion())
    .showHelpAfterError('Add --help for usage and an example.')
    .addHelpText(
      'after',
      '\nExample:\n  gardawan events publish cloud-security-day.md\n\nSettings come from the environment.',
    );
  addServerCommands(program);
  addStaffCommands(program);
  addAccessCommands(program);
  addMailCommands(program);
  return program;
}

import type { Command } from 'commander';
import { staffRole } from '#shared/contracts/staff.ts';
import { subcommand } from './content-commands.ts';
import { choice } from './staff-commands.ts';
import type { AddOptions } from './staff/members.ts';

export function addAccessCommands(program: Command): void {
  const example = 'staff add admin@example.com --role admin';
  const parent = subcommand(program, 'staff', 'manage who may use the console', example);
  subcommand(
    parent,
    'add <email>',
    'let someone sign in',
    example,
    'staff add door@example.com --role door --until 2027-03-10',
  )
    .addOption(choice('--role <role>', 'what they may do', staffRole.options).makeOptionMandatory())
    .option('--until <date>', 'their last day, such as 2027-03-10')
    .action(async (email: string, options: AddOptions) =>
      (await import('./staff/members.ts')).addMember(email, options),
    );
  subcommand(parent, 'list', 'list the staff', 'staff list')
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) => (await import('./staff/members.ts')).listMembers(options));
  subcommand(
    parent,
    'remove <email>',
    'take someone off the staff, and sign them out',
    'staff remove door@example.com',
  ).action(async (email: string) => (await import('./staff/members.ts')).removeMember(email));
  subcommand(
    parent,
    'link <email>',
    'print a sign-in link: the way in when mail is down',
    'staff link admin@example.com',
  ).action(async (email: string) => (await import('./staff/members.ts')).printLink(email));
}

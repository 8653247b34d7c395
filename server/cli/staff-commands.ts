import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Exportable } from '#server/core/exports/sheets.ts';
import { registrationStatus } from '#shared/contracts/answers.ts';
import { LANGUAGES } from '#shared/language.ts';
import { AUDIENCES } from '#shared/rules/audiences.ts';
import { addContentCommands, subcommand } from './content-commands.ts';
import type { BackupOptions, RestoreOptions } from './staff/backup.ts';
import type { ListOptions, RetryOptions } from './staff/deliveries.ts';
import type { EraseOptions } from './staff/erase.ts';
import type { ExportOptions } from './staff/export/export-records.ts';
import type { GuestImportOptions } from './staff/guests-import.ts';
import type { MessageOptions } from './staff/guests-message.ts';
import type { ReleaseOptions } from './staff/guests.ts';

/** Takes its choices in any letter case. */
export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((typed) => {
    const word = typed.trim().toLowerCase();
    if (choices.includes(word)) return word;
    throw new InvalidArgumentError(`Choose from: ${choices.join(' ')}`);
  });
}

function addExportCommands(program: Command): void {
  const parent = subcommand(
    program,
    'export',
    'export registrations or leads as CSV, XLSX or JSON',
    'export registrations --event cloud-security-day > guests.csv',
  );

  function add(what: Exportable, description: string, examples: string[], ...filters: Option[]): void {
    const command = subcommand(parent, what, description, ...examples.map((example) => `export ${what} ${example}`));
    for (const filter of filters) command.addOption(filter);
    command
      .option('--since <when>', 'only those made since: 2027-03-10, "10 March 2027 09:00", yesterday, 7d')
      .option('-o, --output <file>', 'write a file, in the format that its name ends with (default: standard output)')
      .option('--force', 'replace that file if it exists')
      .addOption(choice('--format <format>', 'csv unless the file’s name says otherwise', ['csv', 'xlsx', 'json']))
      .option('--json', 'the same as --format json')
      .addOption(
        choice('--delimiter <mark>', 'for CSV; Excel in Indonesian expects ";"', [',', ';', 'tab']).default(','),
      )
      .option('--plain', 'CSV for a program, not a spreadsheet: no byte-order mark and no guarding apostrophes')
      .action(async (options: ExportOptions) =>
        (await import('./staff/export/export-records.ts')).exportRecords(what, options),
      );
  }

  add(
    'registrations',
    'registrations, in the order they came',
    ['--event cloud-security-day > guests.csv', '--event cloud-security-day --status confirmed -o door-list.xlsx'],
    new Option('--event <slug>', 'one event (default: all)'),
    choice('--status <status>', 'only those with this status (default: all but unverified and in_review)', [
      ...registrationStatus.options,
      'all',
    ]),
    choice('--attended <yes|no>', 'only those who attended, or confirmed guests who did not', ['yes', 'no']),
    new Option('--consent <key>', 'with --event: only those who gave this consent, and have not withdrawn it'),
  );
  add('demo-requests', 'demo requests, oldest first', ['> demos.csv', '--since 7d -o demos.xlsx']);
  add('partners', 'partner applications, oldest first', ['> partners.csv', '--since 2027-03-01 --json']);
}

function addGuestCommands(program: Command): void {
  const example = 'guests release --event cloud-day --since 2h';
  const parent = subcommand(program, 'guests', 'manage the people registered for an event', example);
  subcommand(
    parent,
    'import <file>',
    'add the guests in a CSV or XLSX file as confirmed',
    'guests import guests.xlsx --event cloud-day --dry-run',
    'guests import guests.csv --event cloud-day --no-mail',
  )
    .requiredOption('--event <slug>', 'the event')
    .option('--dry-run', 'show each row’s fate, and change nothing')
    .option('--no-mail', 'send no confirmation')
    .option('--raise-capacity', 'add the seats that are lacking, and no more')
    .option('--sheet <name>', 'the sheet of a workbook (default: the first that lists guests)')
    .option('--json', 'print JSON')
    .action(async (file: string, options: GuestImportOptions) =>
      (await import('./staff/guests-import.ts')).importGuests(file, options),
    );
  subcommand(
    parent,
    'message <file>',
    'mail guests a Markdown file, whose front matter gives the subject',
    'guests message parking.md --event cloud-day --test sari@example.com',
    'guests message parking.md --event cloud-day --at "10 March 2027 09:00"',
  )
    .requiredOption('--event <slug>', 'the event')
    .addOption(choice('--status <status>', 'who gets it (default: confirmed)', AUDIENCES))
    .option('--indonesian <file>', 'the same message, for those who registered in Indonesian')
    .addOption(choice('--language <language>', 'whose mail --dry-run and --test show (default: en)', LANGUAGES))
    .option('--at <when>', 'send it then, in the site’s zone (default: now)')
    .option('--dry-run', 'show the mail and how many would get it, and send nothing')
    .addOption(new Option('--test <email>', 'send it to this address alone').conflicts('dryRun'))
    .action(async (file: string, options: MessageOptions) =>
      (await import('./staff/guests-message.ts')).messageGuests(file, options),
    );
  subcommand(
    parent,
    'release',
    'count unconfirmed holds and places in line, and with --yes end them',
    example,
    'guests release --event cloud-day --domain spam.example --yes',
  )
    .requiredOption('--event <slug>', 'the event')
    .option('--domain <domain>', 'only addresses at this domain and its subdomains')
    .option('--since <when>', 'only those made since: "10 March 2027 09:00", today, 2h')
    .option('--yes', 'end them; confirmed guests stay, and nobody is mailed about it')
    .action(async (options: ReleaseOptions) => (await import('./staff/guests.ts')).releaseGuests(options));
}

function addDeliveryCommands(program: Command): void {
  const parent = subcommand(program, 'deliveries', 'see and retry mail and webhooks that failed', 'deliveries list');
  const channel = (): Option => choice('--channel <channel>', 'only this channel', ['mail', 'webhook']);

  subcommand(
    parent,
    'list',
    'list those that failed or are being retried, with causes',
    'deliveries list --channel mail',
  )
    .addOption(channel())
    .option('--limit <count>', 'show at most this many, newest first', '100')
    .option('--json', 'print JSON')
    .action(async (options: ListOptions) => (await import('./staff/deliveries.ts')).listDeliveries(options));

  subcommand(
    parent,
    'retry [ids...]',
    'have the worker try them again now',
    'deliveries retry 41 42',
    'deliveries retry --all',
  )
    .option('--all', 'every one that failed or is being retried')
    .addOption(channel())
    .action(async (ids: string[], options: RetryOptions) =>
      (await import('./staff/deliveries.ts')).retryDeliveries(ids, options),
    );
}

function addDataCommands(program: Command): void {
  subcommand(
    program,
    'erase <email>',
    'show what is held about a person, and with --yes erase it',
    'erase sari@example.com',
    'erase sari@example.com --yes',
  )
    .option('--yes', 'erase it for good, and free any seat')
    .option('--json', 'print JSON, with every field that is held')
    .action(async (email: string, options: EraseOptions) => (await import('./staff/erase.ts')).erase(email, options));

  subcommand(
    program,
    'backup <file>',
    'save everything to one file, or to standard output with -',
    'backup gardawan-2027-03-10.gz',
  )
    .option('--force', 'replace the file if it exists')
    .action(async (file: string, options: BackupOptions) => (await import('./staff/backup.ts')).backUp(file, options));

  subcommand(
    program,
    'restore <file>',
    'load a backup, whole or not at all; - reads standard input',
    'restore gardawan-2027-03-10.gz',
    'restore gardawan-2027-03-10.gz --replace',
  )
    .option('--replace', 'save the data that is in the database now as a backup, then replace it')
    .option('--break-links', 'go on without the APP_SECRET that signed the links already mailed')
    .addHelpText('after', '\nIf the backup is from a site with another APP_SECRET, give that one in BACKUP_APP_SECRET.')
    .action(async (file: string, options: RestoreOptions) =>
      (await import('./staff/backup.ts')).restore(file, options),
    );
}

/** The commands that work through core's operator API. Each loads its code only when it runs. */
export function addStaffCommands(program: Command): void {
  addContentCommands(program);
  addGuestCommands(program);
  addExportCommands(program);
  addDeliveryCommands(program);
  addDataCommands(program);
}

// Each action imports its code when it runs, so that other commands and --help do not wait for the image library.
import type { Command } from 'commander';

type DryRun = { dryRun?: boolean };
type Json = { json?: boolean };

export function subcommand(parent: Command, usage: string, description: string, ...examples: string[]): Command {
  const help = `\nExample${examples.length > 1 ? 's' : ''}:\n${examples.map((example) => `  gardawan ${example}`).join('\n')}`;
  return parent.command(usage).description(description).addHelpText('after', help);
}

function addEventCommands(program: Command): void {
  const events = subcommand(program, 'events', 'write, publish, list and cancel events', 'events publish cloud-day.md');

  subcommand(
    events,
    'new <name...>',
    'write a commented starter file, from a title or a file name',
    'events new "Cloud Day"',
    'events new events/cloud-day.html',
  ).action(async (name: string[]) => (await import('./content/starter.ts')).writeStarter('events', name.join(' ')));

  subcommand(
    events,
    'publish <files...>',
    'create or update events from files or folders: all of them, or none',
    'events publish cloud-day.md',
    'events publish events/ --dry-run',
  )
    .option('--dry-run', 'show what would change and who would be mailed, and do nothing')
    .action(async (paths: string[], { dryRun = false }: DryRun) =>
      (await import('./content/publish.ts')).publishEvents(paths, dryRun),
    );

  subcommand(events, 'list', 'list events with their confirmed, pending, waiting and free seats', 'events list --json')
    .option('--json', 'print JSON')
    .action(async ({ json = false }: Json) => (await import('./content/manage.ts')).listEvents(json));

  subcommand(
    events,
    'unpublish <slug>',
    'take an event off the site; registrations stay and nobody is mailed',
    'events unpublish cloud-day',
  ).action(async (slug: string) => (await import('./content/manage.ts')).unpublishEvent(slug));

  subcommand(
    events,
    'cancel <slug>',
    'call an event off for good, and mail everyone registered or waiting',
    'events cancel cloud-day --dry-run',
  )
    .option('--dry-run', 'show who would be mailed, and do nothing')
    .action(async (slug: string, { dryRun = false }: DryRun) =>
      (await import('./content/manage.ts')).cancelEvent(slug, dryRun),
    );
}

function addNewsCommands(program: Command): void {
  const news = subcommand(program, 'news', 'write, publish and list articles', 'news publish least-privilege.md');

  subcommand(
    news,
    'new <name...>',
    'write a commented starter file, from a title or a file name',
    'news new "Least privilege"',
  ).action(async (name: string[]) => (await import('./content/starter.ts')).writeStarter('news', name.join(' ')));

  subcommand(
    news,
    'publish <files...>',
    'create or update articles from files or folders: all of them, or none',
    'news publish least-privilege.md',
    'news publish articles/ --dry-run',
  )
    .option('--dry-run', 'show what would change, and do nothing')
    .action(async (paths: string[], { dryRun = false }: DryRun) =>
      (await import('./content/publish.ts')).publishArticles(paths, dryRun),
    );

  subcommand(news, 'list', 'list articles, scheduled and unpublished ones too', 'news list --json')
    .option('--json', 'print JSON')
    .action(async ({ json = false }: Json) => (await import('./content/manage.ts')).listArticles(json));

  subcommand(news, 'unpublish <slug>', 'take an article off the site', 'news unpublish least-privilege').action(
    async (slug: string) => (await import('./content/manage.ts')).unpublishArticle(slug),
  );
}

export function addContentCommands(program: Command): void {
  addEventCommands(program);
  addNewsCommands(program);
  const samples = subcommand(program, 'samples', 'manage the sample events and articles', 'samples remove');
  subcommand(
    samples,
    'remove',
    'remove the sample events and articles for good; your own stay',
    'samples remove',
  ).action(async () => (await import('./content/manage.ts')).removeSamples());
}

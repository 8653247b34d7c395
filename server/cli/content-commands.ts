// Each action imports its code when it runs, so that other commands and --help do not wait for the image library.
import { Option, type Command } from 'commander';
import type { PageKind } from '#shared/contracts/source.ts';
import type { ListOptions } from './content/manage.ts';
import type { PublishOptions } from './content/publish.ts';
import type { PullOptions } from './content/pull.ts';

type DryRun = { dryRun?: boolean };

const previewOption = (): Option =>
  new Option('--preview', 'a dry run that prints a link, good for a day, to the real page').implies({ dryRun: true });
const overwriteOption = (): Option =>
  new Option('--overwrite', 'publish though the page has been changed elsewhere, as in the console');
const checkedOption = (): Option =>
  new Option('--checked', 'the translations are right for their originals as these are now');
const statusOption = (): Option =>
  new Option('--status <status>', 'all: drafts and scheduled events too').choices(['all']);

export function subcommand(parent: Command, usage: string, description: string, ...examples: string[]): Command {
  const help = `\nExample${examples.length > 1 ? 's' : ''}:\n${examples.map((example) => `  gardawan ${example}`).join('\n')}`;
  return parent.command(usage).description(description).addHelpText('after', help);
}

function addSourceCommands(parent: Command, kind: PageKind, slug: string): void {
  subcommand(
    parent,
    'pull <slug>',
    'write a page’s file here, with its translation, pictures and PDFs',
    `${kind} pull ${slug}`,
    `${kind} pull ${slug} --revision 2 --into old`,
  )
    .option('--into <folder>', 'write there')
    .option('--revision <version>', 'an earlier version; publishing the file restores it')
    .addOption(new Option('--draft', 'its draft').conflicts('revision'))
    .addOption(new Option('--translation', 'only its translation').conflicts('draft'))
    .option('--overwrite', 'replace a file that differs')
    .action(async (given: string, options: PullOptions) =>
      (await import('./content/pull.ts')).pull(kind, given, options),
    );

  subcommand(parent, 'revisions <slug>', 'list the versions of a page that are kept', `${kind} revisions ${slug}`)
    .option('--translation', 'those of its translation')
    .option('--json', 'print JSON')
    .action(async (given: string, options: ListOptions) =>
      (await import('./content/manage.ts')).listRevisions(kind, given, options),
    );

  subcommand(parent, 'discard <slug>', 'delete a draft; the site stays as it is', `${kind} discard ${slug}`).action(
    async (given: string) => (await import('./content/manage.ts')).discardDraft(kind, given),
  );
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
    .addOption(previewOption())
    .addOption(overwriteOption())
    .addOption(checkedOption())
    .action(async (paths: string[], options: PublishOptions) =>
      (await import('./content/publish.ts')).publishEvents(paths, options),
    );

  subcommand(events, 'list', 'list events with their confirmed, pending, waiting and free seats', 'events list --json')
    .option('--json', 'print JSON')
    .addOption(statusOption())
    .action(async (options: ListOptions) => (await import('./content/manage.ts')).listEvents(options));

  addSourceCommands(events, 'events', 'cloud-day');

  subcommand(
    events,
    'unpublish <slug>',
    'take an event off the site; registrations stay and nobody is mailed',
    'events unpublish cloud-day',
  )
    .option('--translation', 'remove only its translation')
    .action(async (slug: string, { translation }: ListOptions) => {
      const manage = await import('./content/manage.ts');
      await (translation ? manage.removeTranslation('events', slug) : manage.unpublishEvent(slug));
    });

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
    'news publish report.docx --dry-run --preview',
  )
    .option('--dry-run', 'show what would change and what will not appear as written, and do nothing')
    .addOption(previewOption())
    .addOption(overwriteOption())
    .addOption(checkedOption())
    .action(async (paths: string[], options: PublishOptions) =>
      (await import('./content/publish.ts')).publishArticles(paths, options),
    );

  subcommand(news, 'list', 'list articles, scheduled and unpublished ones too', 'news list --json')
    .option('--json', 'print JSON')
    .addOption(statusOption())
    .action(async (options: ListOptions) => (await import('./content/manage.ts')).listArticles(options));

  addSourceCommands(news, 'news', 'least-privilege');

  subcommand(news, 'unpublish <slug>', 'take an article off the site', 'news unpublish least-privilege')
    .option('--translation', 'remove only its translation')
    .action(async (slug: string, { translation }: ListOptions) => {
      const manage = await import('./content/manage.ts');
      await (translation ? manage.removeTranslation('news', slug) : manage.unpublishArticle(slug));
    });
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

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { packageCommand } from '#infra/scripts/foreground.ts';
import { projectPath } from '#infra/scripts/project.ts';
import { runToEnd, temporaryDirectory } from '#tests/harness/processes.ts';

const FORBIDDEN = [
  ['server/web', '#server/core/db/schema.ts'],
  ['server/web/api', '../../core/db/schema.ts'],
  ['server/web', '#server/worker/mail.ts'],
  ['server/web', '#client/ui/dialog.tsx'],
  ['server/core', '#server/worker/mail.ts'],
  ['server/worker', '#server/web/app.ts'],
  ['server/platform', '../core/app.ts'],
  ['server/cli', '../../client/ui/dialog.tsx'],
  ['client/pages/events', '#server/platform/log.ts'],
  ['client/features/events', '#client/features/news/card.tsx'],
  ['client/features/events', '../news/card.tsx'],
  ['client/features/events', '#client/layout/header.tsx'],
  ['client/features/events', '../privacy/notice.tsx'],
  ['client/features/events/list', '../../a-new-feature/card.tsx'],
  ['client/forms', '#client/features/news/card.tsx'],
  ['server/web/http', '../discovery/documents.ts'],
  ['server/web/gateway', '../guard/room.ts'],
  ['server/web/api', '#server/web/render/renderer.ts'],
  ['server/web/render', '../app.ts'],
  ['client/layout', '#client/features/news/card.tsx'],
  ['client/ui', '../layout/header.tsx'],
  ['client/ui', 'node:fs/promises'],
  ['client/features/news', '#client/content/en/news.ts'],
  ['client/features/events/list', '#shared/messages.ts'],
  ['client/layout', '#client/content/en/solutions/navigation.ts'],
  ['client/pages/privacy', '#shared/messages.ts'],
  ['client/forms', '#shared/catalogues.ts'],
  ['client/features/home', '#client/content/copy.ts'],
  ['client/content', '#client/features/news/card.tsx'],
  ['shared/rules', 'node:fs/promises'],
  ['shared/rules', 'react'],
  ['shared', '#server/platform/log.ts'],
];

const ALLOWED = [
  ['server/cli', '#server/core/app.ts'],
  ['server/worker', '#server/core/outbox/claim.ts'],
  ['server/web', '#server/platform/log.ts'],
  ['server/platform', '#shared/site.ts'],
  ['client/pages/events', '#client/features/events/list.tsx'],
  ['client/features/events', './card.tsx'],
  ['client/features/events/list', '../event-facts.tsx'],
  ['server/web/render', '../api/perform.ts'],
  ['client/features/home', '#client/content/solutions/pictures.ts'],
  ['client/pages/solutions', '#client/content/copy.ts'],
  ['client/ui', '#client/renderer/page-context.tsx'],
  ['shared/rules', '#shared/messages.ts'],
];

const fileFor = (folder, specifier) => `${folder}/${specifier.replaceAll(/\W/g, '-')}.ts`;
let refusedFiles;

beforeAll(async () => {
  const cwd = temporaryDirectory();
  copyFileSync(projectPath('.oxlintrc.json'), path.join(cwd, '.oxlintrc.json'));
  for (const [folder, specifier] of [...FORBIDDEN, ...ALLOWED]) {
    mkdirSync(path.join(cwd, folder), { recursive: true });
    const source = `import { value } from '${specifier}';\nexport const copy = [value];\n`;
    writeFileSync(path.join(cwd, fileFor(folder, specifier)), source);
  }
  const { stdout } = await runToEnd(process.execPath, [packageCommand('oxlint'), '--format=json'], { cwd });
  const refusals = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes('no-restricted-imports'));
  refusedFiles = refusals.map(({ filename }) => filename);
});

test.each(FORBIDDEN)('the linter stops %s from importing %s', (folder, specifier) => {
  expect(refusedFiles).toContain(fileFor(folder, specifier));
});

test.each(ALLOWED)('the linter lets %s import %s', (folder, specifier) => {
  expect(refusedFiles).not.toContain(fileFor(folder, specifier));
});

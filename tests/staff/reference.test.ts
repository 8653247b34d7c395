import { readFileSync } from 'node:fs';
import { Validator } from '@seriousme/openapi-schema-validator';
import type { Command } from 'commander';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import * as z from 'zod';
import { OPENAPI_FILE, openApiText } from '#infra/openapi/document.ts';
import { projectPath } from '#infra/scripts/project.ts';
import { createProgram } from '#server/cli/program.ts';
import { createCoreApp } from '#server/core/app.ts';
import { openPostgres } from '#server/core/db/postgres.ts';
import { readSettings, settingsSchema } from '#server/platform/config/settings.ts';
import { createCommandLogger } from '#server/platform/log.ts';
import { createDatabase } from '#tests/harness/postgres.ts';
import { idleCore, operatorRoutes, routesOf } from '#tests/harness/routes.ts';

const readDoc = (name: string) => readFileSync(projectPath(`docs/${name}`), 'utf8');

describe('the OpenAPI document', () => {
  test('matches the contracts; if not, run: npm run openapi', () => {
    expect(readDoc('openapi.yaml') === openApiText()).toBe(true);
  });

  test('is valid OpenAPI 3.1', async () => {
    expect(await new Validator().validate(OPENAPI_FILE)).toEqual({ valid: true });
  });

  test('lists exactly the routes that core serves, and web’s own two', async () => {
    const empty = await createDatabase();
    const { db, close } = openPostgres(empty.url, 2, createCommandLogger());
    onTestFinished(() => close().finally(empty.drop));
    const served = [...routesOf(createCoreApp(idleCore(db)).router), ...operatorRoutes(db)];

    const { paths } = z.object({ paths: z.record(z.string(), z.looseObject({})) }).parse(parse(openApiText()));
    const listed = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method} ${path}`),
    );
    expect(new Set(listed)).toEqual(new Set([...served, 'post /api/beacon', 'get /api/time']));
  });
});

describe('the settings page', () => {
  const rows = [...readDoc('settings.md').matchAll(/^\| `(\w+)` \| (.+?) \|/gm)].map(([, name = '', given = '']) => ({
    name,
    given,
  }));

  test('has a row for every setting, and for no other', () => {
    expect(rows.map((row) => row.name).toSorted()).toEqual(Object.keys(settingsSchema.shape).toSorted());
  });

  test('gives the true defaults', () => {
    const documented = rows.map(({ name, given }) => [name, /^`([^`]+)`$/.exec(given)?.[1]] as const);
    const defaults = Object.entries(readSettings({})).filter(([, value]) => value !== undefined);
    expect(readSettings(Object.fromEntries(documented))).toEqual(Object.fromEntries(defaults));
    for (const [name] of defaults) expect(Object.fromEntries(documented)[name], name).toBeDefined();
  });
});

function commandsUnder(parent: Command, prefix: string): [string, Command][] {
  return parent.commands.flatMap((command): [string, Command][] => {
    const name = `${prefix} ${command.name()}`;
    return [[name, command], ...commandsUnder(command, name)];
  });
}

test.each(commandsUnder(createProgram(), 'gardawan'))(
  '%s has an example in its help, and is in the manual',
  (name, command) => {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help.split(/^Examples?:$/m)[1]).toContain(name);
    expect(readDoc('command-line.md')).toContain(name);
    if (command.name() === 'list') expect(help).toContain('--json');
  },
);

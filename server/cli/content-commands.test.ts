import { Command } from 'commander';
import { expect, test } from 'vitest';
import { addContentCommands } from './content-commands.ts';

const program = new Command('gardawan');
addContentCommands(program);
const commands = program.commands.flatMap((group) =>
  group.commands.map((command) => [`${group.name()} ${command.name()}`, command] as const),
);

test.each(commands)('the help for %s has an example of it', (name, command) => {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  expect(help).toMatch(new RegExp(`Examples?:\n  gardawan ${name}`));
});

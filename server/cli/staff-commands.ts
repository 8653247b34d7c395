import type { Command } from 'commander';
import { addContentCommands } from './content-commands.ts';

/** The commands that work through core's operator API. */
export function addStaffCommands(program: Command): void {
  addContentCommands(program);
}

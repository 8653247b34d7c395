import type { ProgramName } from '#infra/scripts/program-catalogue.ts';
import { ensureProgram, missingProgramAdvice } from '#infra/scripts/programs.ts';

/** The program's path. When it can be neither found nor installed, the test is skipped with the command that mends it. */
export async function programOrSkip(context: { skip: (note: string) => never }, name: ProgramName): Promise<string> {
  const program = await ensureProgram(name);
  if (program) return program;
  console.warn(missingProgramAdvice(name));
  return context.skip(missingProgramAdvice(name));
}

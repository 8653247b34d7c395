#!/usr/bin/env node
import { UserError } from '#server/platform/user-error.ts';

// React and Express choose their fast builds by this, as they load.
process.env.NODE_ENV ??= process.argv.includes('--dev') ? 'development' : 'production';

// A reader that has seen enough, such as `head`, is not a fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

try {
  const { createProgram } = await import('./program.ts');
  await createProgram().parseAsync();
} catch (error) {
  const report = error instanceof UserError ? error.message : error instanceof Error ? error.stack : String(error);
  process.stderr.write(`${report}\n`);
  process.exitCode = 1;
}

// A connection to a frozen peer must not keep a finished process alive.
await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
process.exit();

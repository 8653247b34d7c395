import { isSpanContextValid, trace } from '@opentelemetry/api';
import { pino, type DestinationStream, type Logger } from 'pino';
import { redact } from './redact.ts';

export type { Logger };

type LoggedError = { type: string; message: string; code?: unknown; stack?: string; cause?: LoggedError };

// An allowlist, because drivers hang the failing row or the mail's recipients on their errors.
function loggedError(error: unknown): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: redact(String(error)) };
  return {
    type: error.name,
    message: redact(error.message),
    code: 'code' in error ? error.code : undefined,
    stack: error.stack && redact(error.stack),
    cause: error.cause instanceof Error ? loggedError(error.cause) : undefined,
  };
}

function traceFields(): object {
  const span = trace.getActiveSpan()?.spanContext();
  return span && isSpanContextValid(span) ? { trace_id: span.traceId, span_id: span.spanId } : {};
}

function loggerTo(output: DestinationStream, level: string): Logger {
  return pino(
    {
      level,
      base: undefined,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: loggedError },
      mixin: traceFields,
    },
    output,
  );
}

/** Log an error as `{ err }`, and always give a message of your own: pino would otherwise use the error's, unredacted. */
export function createLogger(level: string): Logger {
  // Buffered, since a write per request halves the rate of cached pages. Bounded, so a stuck reader cannot fill memory.
  const output = pino.destination({ sync: false, minLength: 8192, maxLength: 16 * 1024 * 1024, periodicFlush: 100 });
  return loggerTo(output, level);
}

/** Does all the work of logging, and keeps nothing. */
export function createUnreadLogger(level: string): Logger {
  return loggerTo({ write: () => undefined }, level);
}

/** For a command, whose standard output is its result: only errors, and on standard error. */
export function createCommandLogger(): Logger {
  return pino({ level: 'error', base: undefined, serializers: { err: loggedError } }, process.stderr);
}

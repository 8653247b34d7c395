import type { Settings } from '../config/settings.ts';
import { withDeadline } from '../deadline.ts';
import type { Platform, RoleName } from '../role.ts';

const FLUSH_DEADLINE = 2000;

export function isTracing(settings: Settings): boolean {
  return (settings.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ?? settings.OTEL_EXPORTER_OTLP_ENDPOINT) !== undefined;
}

/**
 * Call before any role is loaded. Gives the function that sends the last spans, and does not wait long for it.
 * With no endpoint the SDK is never loaded.
 */
export async function startTracing(platform: Platform, roles: readonly RoleName[]): Promise<() => Promise<void>> {
  if (!isTracing(platform.settings)) return () => Promise.resolve();
  const { startSdk } = await import('./sdk.ts');
  const sdk = await startSdk(platform, roles);
  return () =>
    withDeadline(sdk.shutdown(), FLUSH_DEADLINE, 'The trace collector').catch((err: unknown) =>
      platform.log.warn({ err }, 'The last spans were not sent'),
    );
}

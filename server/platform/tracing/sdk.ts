import { hostname } from 'node:os';
import { SpanKind } from '@opentelemetry/api';
import { ExportResultCode, getStringFromEnv } from '@opentelemetry/core';
import { RedisInstrumentation } from '@opentelemetry/instrumentation-redis';
import { UndiciInstrumentation } from '@opentelemetry/instrumentation-undici';
import { defaultResource, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { NodeSDK } from '@opentelemetry/sdk-node';
import type { ReadableSpan, SpanExporter } from '@opentelemetry/sdk-trace';
import { Counter } from 'prom-client';
import type { Settings } from '../config/settings.ts';
import type { Platform, RoleName } from '../role.ts';
import { withoutPersonalData } from './scrub.ts';

// Each reads the standard settings for endpoint, headers, certificates and compression by itself.
const EXPORTERS = {
  'http/protobuf': () => import('@opentelemetry/exporter-trace-otlp-proto'),
  'http/json': () => import('@opentelemetry/exporter-trace-otlp-http'),
  grpc: () => import('@opentelemetry/exporter-trace-otlp-grpc'),
};

async function otlpExporter(settings: Settings): Promise<SpanExporter> {
  const protocol = settings.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL ?? settings.OTEL_EXPORTER_OTLP_PROTOCOL;
  const { OTLPTraceExporter } = await EXPORTERS[protocol]();
  return new OTLPTraceExporter();
}

// The Redis instrumentation makes one for each connection and for some of BullMQ's polls, whatever it is told.
function isLoneCall({ kind, parentSpanContext }: ReadableSpan): boolean {
  return kind === SpanKind.CLIENT && !parentSpanContext;
}

/** Every span leaves through here, whichever library made it. */
function guarded(exporter: SpanExporter, { log, registry }: Platform): SpanExporter {
  const exported = new Counter({
    name: 'gardawan_spans_total',
    help: 'Spans offered to the trace collector, by outcome',
    labelNames: ['outcome'],
    registers: [registry],
  });
  for (const outcome of ['sent', 'failed']) exported.inc({ outcome }, 0);
  let failing = false;
  return {
    export(all, done) {
      const spans = all.filter((span) => !isLoneCall(span));
      if (spans.length === 0) return done({ code: ExportResultCode.SUCCESS });
      exporter.export(spans.map(withoutPersonalData), (result) => {
        const failed = result.code === ExportResultCode.FAILED;
        exported.inc({ outcome: failed ? 'failed' : 'sent' }, spans.length);
        if (failed && !failing) log.warn({ err: result.error }, 'The trace collector takes no spans');
        if (!failed && failing) log.info('The trace collector takes spans again');
        failing = failed;
        done(result);
      });
    },
    shutdown: () => exporter.shutdown(),
  };
}

export async function startSdk(platform: Platform, roles: readonly RoleName[]): Promise<NodeSDK> {
  const identity = resourceFromAttributes({
    'service.name': roles.length === 1 ? `gardawan-${roles.join('')}` : 'gardawan',
    'service.instance.id': `${hostname()}:${process.pid}`,
  });
  const exportsNothing = getStringFromEnv('OTEL_TRACES_EXPORTER') === 'none';
  const sdk = new NodeSDK({
    resource: defaultResource().merge(identity),
    // Only OTEL_SERVICE_NAME and OTEL_RESOURCE_ATTRIBUTES: the other detectors report the command line and the user.
    resourceDetectors: [envDetector],
    traceExporter: guarded(await otlpExporter(platform.settings), platform),
    spanProcessors: exportsNothing ? [] : undefined,
    metricReaders: [],
    logRecordProcessors: [],
    // Only within a trace, or every poll and ping would start one.
    instrumentations: [
      new UndiciInstrumentation({ requireParentforSpans: true }),
      new RedisInstrumentation({ requireParentSpan: true, dbStatementSerializer: (command) => command }),
    ],
  });
  sdk.start();
  return sdk;
}

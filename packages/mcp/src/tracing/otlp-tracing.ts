import {
  type Context,
  defaultTextMapGetter,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { ExportResultCode, W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor, type SpanExporter } from '@opentelemetry/sdk-trace-base';
import { within } from '@peek/headless/within';
import { webOrigin } from '@peek/protocol/origins';
import { VERSION } from '@peek/protocol/version';
import type { Attributes, Carrier, Span, Tracing } from './tracing';

const COLLECTOR_LIMIT_MS = 2_000;
const SEND_EVERY_MS = 1_000;
const EXPORTERS = new Map<string, new () => SpanExporter>([
  ['http/json', JsonExporter],
  ['http/protobuf', ProtobufExporter],
]);

/** Settings that peek cannot use turn tracing off and say so: they may be meant for another program. */
export function otlpTracing(endpoint: string): Tracing {
  const { OTEL_EXPORTER_OTLP_TRACES_PROTOCOL, OTEL_EXPORTER_OTLP_PROTOCOL, OTEL_BSP_SCHEDULE_DELAY } =
    process.env;
  const protocol = OTEL_EXPORTER_OTLP_TRACES_PROTOCOL || OTEL_EXPORTER_OTLP_PROTOCOL || 'http/json';
  const Exporter = EXPORTERS.get(protocol.trim().toLowerCase());
  const origin = webOrigin(endpoint);
  const exporter = Exporter && origin ? new Exporter() : undefined;
  const batches = OTEL_BSP_SCHEDULE_DELAY ? {} : { scheduledDelayMillis: SEND_EVERY_MS };
  const provider = new BasicTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ 'service.name': 'peek', 'service.version': VERSION }))
      .merge(detectResources({ detectors: [envDetector] })),
    spanProcessors: exporter ? [new BatchSpanProcessor(exporter, batches)] : [],
  });
  const tracer = provider.getTracer('peek', VERSION);

  const start = (name: string, kind: SpanKind, attributes: Attributes, parent: Context): Span => {
    const span = tracer.startSpan(name, { kind, attributes }, parent);
    return {
      child(childName, childAttributes, carrier) {
        const caller = contextOf(carrier);
        const { traceId } = trace.getSpanContext(caller) ?? span.spanContext();
        const under = traceId === span.spanContext().traceId ? trace.setSpan(parent, span) : caller;
        return start(childName, SpanKind.INTERNAL, childAttributes, under);
      },
      end(more = {}, errorType) {
        span.setAttributes(more);
        if (errorType) span.setAttribute('error.type', errorType).setStatus({ code: SpanStatusCode.ERROR });
        span.end();
      },
    };
  };

  return {
    request: (name, attributes, carrier) => start(name, SpanKind.SERVER, attributes, contextOf(carrier)),
    async describe() {
      if (!origin) return 'off: OTEL_EXPORTER_OTLP_ENDPOINT is not an http or https URL';
      if (!exporter)
        return `off: OTEL_EXPORTER_OTLP_PROTOCOL is ${protocol}, and peek sends http/json or http/protobuf`;
      const taken = new Promise((resolve) =>
        exporter.export([], ({ code }) => resolve(code === ExportResultCode.SUCCESS)),
      );
      return `${origin}, where the collector ${(await within(COLLECTOR_LIMIT_MS, taken)) ? 'answers' : 'does not answer'}`;
    },
    close: () => within(COLLECTOR_LIMIT_MS, provider.shutdown()),
  };
}

function contextOf(carrier: Carrier): Context {
  return new W3CTraceContextPropagator().extract(ROOT_CONTEXT, carrier ?? {}, defaultTextMapGetter);
}

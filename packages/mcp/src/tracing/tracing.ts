/** Names, numbers and codes that peek chose. Nothing from a page or an argument goes into a span. */
export type Attributes = Record<string, string | number>;

/** HTTP headers, or a request's `_meta`: whatever may hold the caller's `traceparent`. */
export type Carrier = Record<string, unknown> | undefined;

export interface Span {
  /** Where `carrier` names another trace than this span's, the child continues that one. */
  child(name: string, attributes: Attributes, carrier: Carrier): Span;
  end(attributes?: Attributes, errorType?: string): void;
}

export interface Tracing {
  request(name: string, attributes: Attributes, carrier: Carrier): Span;
  /** Where spans go, and whether the collector answers. */
  describe(): Promise<string>;
  /** Sends what is left. */
  close(): Promise<void>;
}

/** The OpenTelemetry SDK is loaded only when there is a collector to send to. */
export async function startTracing(): Promise<Tracing | undefined> {
  const {
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT,
    OTEL_EXPORTER_OTLP_ENDPOINT,
    OTEL_SDK_DISABLED,
    OTEL_TRACES_EXPORTER,
  } = process.env;
  const endpoint = OTEL_EXPORTER_OTLP_TRACES_ENDPOINT?.trim() || OTEL_EXPORTER_OTLP_ENDPOINT?.trim();
  if (!endpoint || /^\s*true\s*$/i.test(OTEL_SDK_DISABLED ?? '') || OTEL_TRACES_EXPORTER === 'none')
    return undefined;
  return (await import('./otlp-tracing')).otlpTracing(endpoint);
}

import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { ClientRequestSchema, type RequestId } from '@modelcontextprotocol/sdk/types.js';
import type { Span, Tracing } from './tracing';

const METHODS = new Set<string>(ClientRequestSchema.options.map(({ shape }) => shape.method.value));

/** A span for each request on a transport that has no headers, from its arrival to its answer. */
export class RequestSpans {
  private readonly open = new Map<unknown, Span>();

  constructor(private readonly tracing: Tracing) {}

  of(id: RequestId): Span | undefined {
    return this.open.get(id);
  }

  /** Call this before the server connects, which keeps the listener that it finds. */
  watch(transport: Transport): void {
    transport.onmessage = (message) => {
      if (!('method' in message)) return;
      if (message.method === 'notifications/cancelled') this.end(message.params?.requestId, 'cancelled');
      if (!('id' in message)) return;
      const method = METHODS.has(message.method) ? message.method : '_OTHER';
      this.open.set(
        message.id,
        this.tracing.request(method, { 'mcp.method.name': method }, message.params?._meta),
      );
    };
    const send = transport.send.bind(transport);
    transport.send = (message, options) => {
      if (!('method' in message))
        this.end(message.id, 'error' in message ? String(message.error.code) : undefined);
      return send(message, options);
    };
  }

  private end(id: unknown, errorType: string | undefined): void {
    this.open.get(id)?.end({}, errorType);
    this.open.delete(id);
  }
}

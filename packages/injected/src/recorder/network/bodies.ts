import type { Body } from '@peek/protocol/entries';
import { cancel, later } from '../natives';

export const MAX_BODY_CHARS = 64_000;
/** A body that takes longer is kept as far as it came. */
const READ_LIMIT_MS = 10_000;

export function isTextual(contentType: string | null | undefined): boolean {
  return !contentType || /^text\/|json|xml(;|$)|urlencoded|graphql|javascript/i.test(contentType);
}

export function cutBody(body: Body, max: number): Body {
  return body.text && body.text.length > max
    ? { ...body, text: body.text.slice(0, max), truncated: true }
    : body;
}

/** What was handed to `fetch`, `send` or `sendBeacon`, or came as a message. Streams are left unread. */
export function describeBody(data: unknown): Body | undefined {
  if (data === undefined || data === null) return undefined;
  if (typeof data !== 'object') return textBody(String(data));
  const tag = Object.prototype.toString.call(data).slice(8, -1);
  if (tag === 'URLSearchParams') return textBody(String(data));
  if (tag === 'FormData') {
    const fields = [...(data as FormData)].map(([name, value]) => [
      name,
      typeof value === 'string' ? value : `(file ${value.name})`,
    ]);
    return textBody(new URLSearchParams(fields).toString());
  }
  if (tag === 'ReadableStream') return { omitted: 'streamed' };
  const { size, byteLength } = data as Partial<Blob & ArrayBuffer>;
  return { omitted: 'binary', size: size ?? byteLength };
}

export function textBody(text: string): Body {
  return { text, size: text.length };
}

/** Reads the start of our copy of a body. The copy is then cancelled, or the browser would buffer the rest for it. */
export function readCopy(copy: ReadableStream<Uint8Array>): { body: Promise<Body>; stop(): void } {
  const reader = copy.getReader();
  const decoder = new TextDecoder();
  let truncated = false;
  const stop = (): void => {
    truncated = true;
    reader.cancel().catch(() => {});
  };

  async function read(): Promise<Body> {
    const timer = later(stop, READ_LIMIT_MS);
    let text = '';
    let size = 0;
    try {
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        size += part.value.length;
        text += decoder.decode(part.value.subarray(0, MAX_BODY_CHARS * 4), { stream: true });
        if (text.length > MAX_BODY_CHARS) stop();
      }
    } catch {
      truncated = true;
    }
    cancel(timer);
    if (text.includes('\0')) return { omitted: 'binary' };
    return truncated ? { text, truncated } : { text, size };
  }
  return { body: read(), stop };
}

import type { Concealer } from '@peek/protocol/conceal/concealer';

/** The fields in which a reply quotes the live page. */
const QUOTES = new Set(['name', 'context', 'message', 'value', 'actual', 'text']);

/** A reply that was read from the page itself, masked as the page's recording is. */
export function concealReply<Reply>(reply: Reply, concealer: Concealer): Reply {
  if (concealer.isIdle) return reply;
  return JSON.parse(JSON.stringify(reply), (key, value: unknown) => {
    if (typeof value !== 'string') return value;
    return key === 'url' ? concealer.url(value) : QUOTES.has(key) ? concealer.text(value) : value;
  });
}

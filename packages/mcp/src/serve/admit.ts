import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isLoopback, webOrigin } from '@peek/protocol/origins';

export interface Rejection {
  status: number;
  message: string;
  headers?: Record<string, string>;
}

/** Why a request to `/mcp` is turned away, if it is. `address` is the server's own URL. */
export function rejectionOf(
  { method, headers }: IncomingMessage,
  apiKey: string,
  address: URL,
): Rejection | undefined {
  if (headers.origin !== undefined && !isOwn(headers.origin, address))
    return { status: 403, message: 'This server takes no requests from web pages of another origin.' };
  const offered = [headers['x-api-key'], /^bearer +(.*)$/i.exec(headers.authorization ?? '')?.[1]];
  if (!offered.some((key) => typeof key === 'string' && timingSafeEqual(digest(key), digest(apiKey))))
    return {
      status: 401,
      message: "Send the server's PEEK_API_KEY as x-api-key, or as a bearer token.",
      headers: { 'www-authenticate': 'Bearer realm="peek"' },
    };
  if (method !== 'POST')
    return {
      status: 405,
      message: 'This server is stateless, and takes only POST.',
      headers: { allow: 'POST' },
    };
  return undefined;
}

/** The Host header is no witness: a page whose name was rebound to this address sends its own there too. */
function isOwn(origin: string, address: URL): boolean {
  if (webOrigin(origin) === address.origin) return true;
  return isLoopback(origin) && origin.startsWith('http:') && new URL(origin).port === address.port;
}

/** Of equal length whatever the key, so that comparing takes the same time. */
function digest(key: string): Buffer {
  return createHash('sha256').update(key).digest();
}

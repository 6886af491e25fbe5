import { once } from 'node:events';
import type { Socket } from 'node:net';
import ipaddr from 'ipaddr.js';

/** The server's side of SOCKS5 (RFC 1928), as far as a browser needs it: CONNECT, with no login. */

const VERSION = 5;
const CONNECT = 1;
const [IPV4, NAME, IPV6] = [1, 3, 4];

export const SOCKS_REPLIES = { connected: 0, notAllowed: 2, unreachable: 4, refused: 5 } as const;

/** Where the client wants to go. Throws if it asks for anything else, or `signal` aborts. */
export async function readSocksRequest(client: Socket, signal: AbortSignal) {
  const take = async (length: number): Promise<Buffer> => {
    for (;;) {
      const bytes: Buffer | null = client.read(length);
      if (bytes?.length === length) return bytes;
      await once(client, 'readable', { signal });
    }
  };
  const [version, methods] = await take(2);
  if (version !== VERSION || !methods) throw new Error('The client does not speak SOCKS5.');
  await take(methods);
  client.write(Buffer.of(VERSION, 0));

  const [, command, , type] = await take(4);
  const length = type === NAME ? (await take(1))[0] : type === IPV4 ? 4 : type === IPV6 ? 16 : 0;
  if (command !== CONNECT || !length)
    throw new Error('The client asks for something other than a connection.');
  const bytes = await take(length);
  const host = type === NAME ? bytes.toString() : ipaddr.fromByteArray([...bytes]).toString();
  return { host, port: (await take(2)).readUInt16BE() };
}

export function socksReply(outcome: keyof typeof SOCKS_REPLIES): Buffer {
  return Buffer.of(VERSION, SOCKS_REPLIES[outcome], 0, IPV4, 0, 0, 0, 0, 0, 0);
}

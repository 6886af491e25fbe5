import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';

/** The addresses of a canonical host, or none. As in a browser, `localhost` and all below it are loopback. */
export async function resolveHost(host: string): Promise<string[]> {
  if (isIP(host)) return [host];
  if (/(^|\.)localhost$/.test(host)) return ['127.0.0.1', '::1'];
  const found = await lookup(host, { all: true }).catch(() => []);
  return found.map(({ address }) => address);
}

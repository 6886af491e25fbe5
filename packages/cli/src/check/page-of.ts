import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** A session id has no dot, colon or slash, and an address nearly always has one. */
export function pageOf(target: string): { url: string } | { sessionId: string } {
  if (/^(https?|file):/i.test(target)) return { url: target };
  if (!/[.:/\\]|^localhost$/.test(target)) return { sessionId: target };
  if (existsSync(target)) return { url: pathToFileURL(target).href };
  const isLocal = /^([\w.-]*localhost|[\d.]+|\[::1\])(:|\/|$)/i.test(target);
  // A file that is not there must not be looked up as a host.
  if (!isLocal && /^[./\\]|^[^/]*\.html?$/i.test(target)) return { url: pathToFileURL(target).href };
  return { url: `${isLocal ? 'http' : 'https'}://${target}` };
}

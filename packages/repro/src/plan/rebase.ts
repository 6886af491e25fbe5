import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { MASK } from '@peek/protocol/redact/mask';
import type { Plan } from './plan';

/** Moves the app's own URLs to `baseUrl`, and leaves out the query parameters whose values were masked. */
export function rebaser({ recorded: pageUrl, baseUrl }: Plan['address']): (url: string) => string {
  if (baseUrl !== undefined && !webOrigin(baseUrl)) {
    throw new PeekError(
      'invalid_argument',
      `baseUrl "${baseUrl}" is not an http or https URL.`,
      'Give it with its scheme, such as http://localhost:3000.',
    );
  }
  const base = baseUrl === undefined ? undefined : new URL(baseUrl);
  const prefix = base?.pathname.replace(/\/$/, '') ?? '';
  return (recorded) => {
    const url = new URL(recorded);
    url.search = url.search
      .slice(1)
      .split('&')
      .filter((pair) => !pair.endsWith(`=${MASK}`))
      .join('&');
    if (!base || url.origin !== webOrigin(pageUrl)) return url.href;
    const path = `${url.pathname}/`.startsWith(`${prefix}/`) ? url.pathname : prefix + url.pathname;
    return base.origin + path + url.search + url.hash;
  };
}

import { PeekError } from '@peek/protocol/errors';

/** The URLs in `PEEK_BROWSER_ENDPOINT`. One may hold a token, so no message repeats them. */
export function browserEndpoints(): string[] {
  const endpoints = (process.env.PEEK_BROWSER_ENDPOINT ?? '')
    .replace(/^[\s,]+|[\s,]+$/g, '')
    // A query may hold commas of its own.
    .split(/[\s,;]+(?=[a-z]+:\/\/)/i)
    .filter(Boolean);
  const bad = endpoints.findIndex(
    (endpoint) => !/^(ws|http)s?:\/\//i.test(endpoint) || !URL.canParse(endpoint),
  );
  if (bad < 0) return endpoints;
  throw new PeekError(
    'invalid_setting',
    `Address ${bad + 1} in PEEK_BROWSER_ENDPOINT is not a ws or http URL.`,
    'Give whole URLs with commas between them, such as ws://one:3000/,http://two:9222.',
  );
}

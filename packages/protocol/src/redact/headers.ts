import { clip } from '../text';
import { MASK } from './mask';
import { isSecret } from './names';
import { redactNamedValue } from './text';
import { redactUrl } from './url';

const MAX_NAME_CHARS = 1_000;
const MAX_VALUE_CHARS = 8_192;
const COOKIE_ATTRIBUTE = /^ ?(secure|httponly|partitioned|(path|domain|expires|max-age|samesite)=[^=]*)$/i;

/** Names come back in lower case. Cookie names and attributes, and the authorization scheme, are kept. */
export function redactHeaders(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([spelled, value]) => {
      const name = clip(spelled.toLowerCase(), MAX_NAME_CHARS);
      return [name, clip(redactHeader(name, value), MAX_VALUE_CHARS)];
    }),
  );
}

function redactHeader(name: string, value: string): string {
  if (name === 'cookie') return value.replace(/[^;]+/g, redactCookie);
  if (name === 'set-cookie')
    return value.replace(/[^;\n]+/g, (part, at: number) =>
      value[at - 1] === ';' && COOKIE_ATTRIBUTE.test(part) ? part : redactCookie(part),
    );
  if (name.endsWith('authorization')) return (/^(Bearer|Basic|Digest|Token) /i.exec(value)?.[0] ?? '') + MASK;
  if (isSecret(name, value) || /^x-.*-(key|auth)$|^authentication$|^sec-websocket-protocol$/.test(name))
    return MASK;
  if (['location', 'referer', 'content-location', ':path'].includes(name)) return redactUrl(value);
  return redactNamedValue(name, value);
}

function redactCookie(cookie: string): string {
  return (/^[^=]*=(?=[^=])/.exec(cookie)?.[0] ?? '') + MASK;
}

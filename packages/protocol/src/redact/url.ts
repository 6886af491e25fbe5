import { MASK } from './mask';
import { isSecret, nameOfPath } from './names';
import { redactNamedValue } from './text';
import { redactTokens } from './tokens';

const PARAMETER = /(^|[?&#;])([^=?&#;]*)=([^&#]*)/g;

/** Masks a URL's password and its secret parameters, in the query or the fragment. All else keeps its spelling. */
export function redactUrl(url: string): string {
  if (/^(data|blob):/i.test(url)) return url;
  const split = url.search(/[?#;]/);
  if (split < 0) return redactTokens(url);
  return redactTokens(url.slice(0, split) + redactParameters(url.slice(split)));
}

/** A query string or a form body. */
export function redactParameters(query: string): string {
  // Among OAuth's parameters, `code` is no coupon.
  const isGrant = /(^|[?&#])(grant_type=|state=[^&#]{8})/.test(query);
  return query.replace(PARAMETER, (whole, lead: string, encodedName: string, encoded: string) => {
    const name = isGrant && encodedName === 'code' ? 'auth' : nameOfPath(decode(encodedName));
    const value = decode(encoded);
    if (isSecret(name, value.replaceAll(' ', '+'))) return `${lead}${encodedName}=${MASK}`;
    // A value may be a URL or JSON with secrets of its own.
    const redacted = redactNamedValue(name, value);
    if (redacted === value) return whole;
    return `${lead}${encodedName}=${redacted.split(MASK).map(encode).join(MASK)}`;
  });
}

export function decode(text: string): string {
  return /[%+]/.test(text) ? (new URLSearchParams(`v=${text}`).get('v') ?? text) : text;
}

function encode(text: string): string {
  return new URLSearchParams({ v: text }).toString().slice(2);
}

import { MASK } from '@peek/protocol/redact/mask';
import { redactText } from '@peek/protocol/redact/text';
import { redactUrl } from '@peek/protocol/redact/url';
import type { LoginState } from '../login/login-state';

/** Lighthouse's own words and keys, by which its report finds its parts. */
const OWN_FIELDS = /^(id|title|lhId|key|group|type|valueType|helpText)$/;
/** A shorter value may be an ordinary word, such as a theme's name. */
const MIN_LOGIN_CHARS = 8;

/** Lighthouse's result with its URLs and texts masked as a recording's are, and without the login's cookies. */
export function maskResult(result: unknown, login: LoginState): unknown {
  const cookies = login.storageState.cookies
    .map(({ value }) => value)
    .filter((value) => value.length >= MIN_LOGIN_CHARS);
  return JSON.parse(JSON.stringify(result), (name, value: unknown) => {
    if (typeof value !== 'string' || OWN_FIELDS.test(name) || value.startsWith('data:')) return value;
    const text = cookies.reduce((rest, cookie) => rest.replaceAll(cookie, MASK), value);
    return /^https?:\/\/\S+$/.test(text) ? redactUrl(text) : redactText(text);
  });
}

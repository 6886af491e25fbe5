import { redactCards } from './cards';
import { MASK } from './mask';
import { isSecret, isSecretName, nameBelow } from './names';
import { closingQuote, unquote } from './quotes';
import { redactNamedValue } from './text';
import { redactUrl } from './url';

const TOKEN = /["{}[\]]|-?\d[\d.eE+-]*/g;
const SENTENCE = /^\p{L}[\p{L}']* [\p{L}\d]/u;
const COLON = /\s*:/y;

/**
 * Masks secret values in JSON, which stays JSON. It scans rather than parses, so that a body
 * that was cut is masked too, and spacing and big numbers stay as they were sent.
 */
export function redactJson(json: string): string {
  let redacted = '';
  let copied = 0;
  /** Each object or list that is open, with its key and the name that it is judged by. */
  const outer: { key: string; name: string }[] = [];
  let key = '';
  let name = '';
  // Vault and OpenBao answer with secrets under names of the user's choosing.
  const isVaultReply = json.includes('"lease_duration"');
  /** In `{"name": "password", "value": "…"}` the value's real name is its sibling. */
  let sibling = '';

  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(json); match; match = TOKEN.exec(json)) {
    const [token] = match;
    if (token === '{' || token === '[') {
      outer.push({ key, name });
      continue;
    }
    if (token === '}' || token === ']') {
      ({ key, name } = outer.pop() ?? { key: '', name: '' });
      sibling = '';
      continue;
    }
    const isString = token === '"';
    const end = isString ? closingQuote(json, match.index + 1, '"') + 1 : TOKEN.lastIndex;
    const value = isString ? unquote(json.slice(match.index + 1, end - 1)) : token;
    TOKEN.lastIndex = end;
    COLON.lastIndex = end;
    const isKey = isString && COLON.test(json);
    const judged = key === 'value' && name === key ? sibling || outer.at(-1)?.key || key : name;
    // `{"errors": {"password": ["is too short"]}}` tells of a secret without being one.
    const complains =
      SENTENCE.test(value) && outer.slice(-3).some((above) => /errors?$/i.test(above.key.slice(-6)));
    const safe = isKey
      ? redactNamedValue('id', value)
      : redactValue(complains ? '' : judged, value, isString);
    if (isKey) {
      key = value;
      name = isVaultReply && key === 'data' ? 'secrets' : nameBelow(outer.at(-1)?.name ?? '', key);
    } else if (/^(name|key|field|type)$/.test(key) && isSecretName(value)) sibling = value;
    if (safe === value) continue;
    redacted += json.slice(copied, match.index) + JSON.stringify(safe);
    copied = end;
  }
  return redacted + json.slice(copied);
}

function redactValue(name: string, value: string, isString: boolean): string {
  if (isSecret(name, value)) return MASK;
  if (!isString) return /id$/i.test(name.slice(-2)) ? value : redactCards(value);
  return /^https?:\/\/\S+$/.test(value) ? redactUrl(value) : redactNamedValue(name, value);
}

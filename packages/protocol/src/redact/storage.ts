import type { StoredItem, StoredState } from '../stored-state';
import { redactBody } from './body';
import { redactJson } from './json';
import { MASK } from './mask';
import { isSecret, isSecretName } from './names';
import { redactIdentifier } from './text';
import { isOpaque, isUuid, looksRandom } from './values';

export const LOGIN_NAME = /sess|auth|(^|[^a-z])sid$|remember/i;
const MAX_NAME_CHARS = 1_000;

/** A name and then its value, as in the entries of a map, or a record that holds its own key. */
const NAME_THEN_VALUE =
  /(?<="([\w .:-]{1,60})\\*",\s?(?:\\*"(?:value|data|val)\\*":\s?)?\\*")[\w.+/=~|:%-]{12,}/g;
const LONG_STRING = /(?<=")[\w.+/=~|%-]{24,}(?=\\*"(?!\s?:))/g;
const DIGEST_NAME = /version|build|commit|sha|hash|etag|rev/i;

/** Masks the value of a stored item. JSON stays JSON. */
export function redactStored(name: string, value: string): string {
  const parsed = parse(value);
  if (parsed instanceof Object) return redactStoredJson(name, value);
  const text = typeof parsed === 'string' ? parsed : value;
  const isLogin =
    LOGIN_NAME.test(name) && (isOpaque(text) || looksRandom(text)) && !/^(\/|https?:)/.test(text);
  // Apps keep their tokens here, under any name.
  if (isSecret(name, text) || isLogin || (isToken(text) && !DIGEST_NAME.test(name))) return MASK;
  return typeof parsed === 'string' ? JSON.stringify(redactBody(parsed)) : redactBody(value);
}

function redactStoredJson(name: string, json: string): string {
  // Under its name, by which `session: {id}` is known for a secret.
  const words = name
    .replace(/[^a-z]+/gi, ' ')
    .slice(-40)
    .replace(/\w{16,}/g, '');
  const opening = `{${JSON.stringify(words)}:`;
  const redacted = redactJson(`${opening}${json}}`)
    .slice(opening.length, -1)
    .replace(NAME_THEN_VALUE, (value, named: string) =>
      isSecretName(named) && isOpaque(value) ? MASK : value,
    );
  return LOGIN_NAME.test(name)
    ? redacted.replace(LONG_STRING, (value) => (isToken(value) ? MASK : value))
    : redacted;
}

function isToken(text: string): boolean {
  return text.length >= 24 && /^[\w.+/=~|:%-]+$/.test(text) && looksRandom(text) && !isUuid(text);
}

/** `conceal` masks what was typed. An item whose name holds a secret is not kept. */
export function redactState(state: StoredState, conceal = (text: string) => text): StoredState {
  const item = (stored: StoredItem, judgedAs = stored.name): StoredItem => {
    const name = conceal(redactIdentifier(stored.name)).slice(0, MAX_NAME_CHARS);
    const isKept = name === stored.name && stored.value !== MASK;
    return { name, value: isKept ? conceal(redactStored(judgedAs, stored.value)) : MASK };
  };
  return {
    localStorage: state.localStorage?.map((stored) => item(stored)),
    sessionStorage: state.sessionStorage?.map((stored) => item(stored)),
    history: state.history && conceal(redactStored('history', state.history)),
    databases: state.databases?.map(({ name, version, stores }) => ({
      name: conceal(redactIdentifier(name)).slice(0, MAX_NAME_CHARS),
      version,
      stores: stores.map((store) => ({
        ...store,
        // A record that holds its own key is known by its store.
        records: store.records.map((record) => {
          const key = parse(record.name);
          return item(
            record,
            typeof key === 'string' && !store.keyPath ? `${store.name} ${key}` : store.name,
          );
        }),
      })),
    })),
    cut: state.cut,
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

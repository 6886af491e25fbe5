import type { Json, ProbeLog, ValueKey } from '@peek/protocol/probe-log';
import { queryDeep } from '../composed-tree';
import { PRIVATE } from '../privacy';
import { isError } from '../recorder/console/preview';
import { quietly } from '../recorder/scope';
import { notes } from './probes';
import { snapshot } from './snapshot';
import { isObject, rawOf, UNREAD } from './unwrap';

const MAX_TEXT_CHARS = 20_000;
const SHORT_TEXT_CHARS = 2_000;
const MAX_ALL_TEXT_CHARS = 20_000_000;
const MAX_PRIVATE = 2_000;

const id = `${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}.`;
export const keysByObject = new Map<object, ValueKey>();
const objectsByKey = new Map<ValueKey, object>();

/** The notes as plain data. Reading them may run the app's proxies, so it comes after the steps. */
export function readNotes(): ProbeLog {
  const { marks, dropped, hits } = notes;
  const [sites, calls, values] = [[...notes.sites], [...notes.calls], [...notes.values]];
  const indexes = new Map<unknown, number>();
  const keys: ValueKey[] = [];
  const errors: ProbeLog['errors'] = {};
  let chars = 0;
  const indexOf = (value: unknown): number => {
    const known = indexes.get(value);
    if (known !== undefined) return known;
    const key = keyOf(value, chars > MAX_ALL_TEXT_CHARS ? SHORT_TEXT_CHARS / 10 : MAX_TEXT_CHARS);
    chars += key.length;
    if (isError(value))
      errors[key] = {
        message: `${value.name}: ${String(value.message).slice(0, SHORT_TEXT_CHARS)}`,
        stack: String(value.stack).slice(0, MAX_TEXT_CHARS),
      };
    indexes.set(value, keys.length);
    return keys.push(key) - 1;
  };
  return {
    id,
    sites,
    calls,
    // From the end, since the latest texts matter most.
    values: values.reverse().map(indexOf).reverse(),
    keys,
    marks,
    errors,
    cut: [...notes.cut],
    dropped,
    hits,
    hitCounts: [...notes.hitCounts],
    counts: [...notes.counts],
    privateTexts: privateTexts(),
  };
}

/** An object as it is now, or nothing if it is not this document's. */
export function snapshotOf(key: ValueKey): Json | undefined {
  return objectsByKey.has(key) ? snapshot(objectsByKey.get(key)) : undefined;
}

function keyOf(value: unknown, maxChars: number): ValueKey {
  if (typeof value === 'string') return `s${value.slice(0, maxChars)}`;
  if (typeof value === 'number' || typeof value === 'bigint') return `n${value}`;
  if (typeof value === 'boolean') return `b${value}`;
  if (value === undefined || value === null) return value === null ? 'l' : 'u';
  if (value === UNREAD || !isObject(value)) return '?';
  const time = quietly(() => (value instanceof Date ? value.getTime() : undefined));
  if (time !== undefined) return `d${time}`;
  const raw = quietly(() => rawOf(value)) ?? value;
  const key = keysByObject.get(raw) ?? `${typeof raw === 'function' ? 'f' : 'o'}${id}${keysByObject.size}`;
  keysByObject.set(raw, key);
  objectsByKey.set(key, raw);
  return key;
}

function privateTexts(): string[] {
  return queryDeep(document, PRIVATE)
    .flatMap((element) => [element, ...element.querySelectorAll('input, textarea')])
    .slice(0, MAX_PRIVATE)
    .map((element) =>
      `${(element as HTMLInputElement).value ?? ''} ${element.textContent}`.slice(0, MAX_TEXT_CHARS),
    );
}

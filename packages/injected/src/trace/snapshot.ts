import type { Json } from '@peek/protocol/probe-log';
import { componentName } from '../component/framework';
import { isError } from '../recorder/console/preview';
import { quietly } from '../recorder/scope';
import { isObject, UNREAD, unbox } from './unwrap';

const MAX_DEPTH = 3;
const MAX_KEYS = 20;
const MAX_ITEMS = 8;
const MAX_VALUES = 60;
/** Longer than is shown, since a secret must be masked before it is cut. */
const MAX_CHARS = 2_000;

/** A value as JSON. What JSON lacks is named in brackets, such as `(undefined)`. The work is bounded whatever the value. */
export function snapshot(root: unknown): Json {
  let left = MAX_VALUES;

  function show(boxed: unknown, depth: number): Json {
    const value = unbox(boxed);
    if (typeof value === 'string') return value.slice(0, MAX_CHARS);
    if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value as Json;
    if (value === UNREAD) return '(not read)';
    if (typeof value === 'function') return '(function)';
    if (!isObject(value)) return `(${String(value)})`;
    return quietly(() => showObject(value, depth)) ?? '(unreadable)';
  }

  function showObject(value: object, depth: number): Json {
    if (isError(value)) return `(${value.name}: ${String(value.message).slice(0, MAX_CHARS)})`;
    if (value instanceof Date) return `(Date ${Number.isNaN(+value) ? 'invalid' : value.toISOString()})`;
    if ('__v_isRef' in value) return '(ref)';
    if (value instanceof Node) return `(<${value.nodeName.toLowerCase()}>)`;
    if (value instanceof Event || 'nativeEvent' in value) return `(${(value as Event).type} event)`;
    if ('$$typeof' in value || '__v_isVNode' in value || '__k' in value)
      return `(<${componentName(Reflect.get(value, 'type')) ?? ''}>)`;
    const tag = Object.prototype.toString.call(value).slice(8, -1);
    if (depth >= MAX_DEPTH || --left < 0 || !/^(Object|Array|Map|Set)$/.test(tag)) return `(${tag})`;
    if (tag === 'Object') {
      const keys = Object.keys(value);
      const fields = keys.slice(0, MAX_KEYS).map((key) => {
        const { get, value: field } = Object.getOwnPropertyDescriptor(value, key) ?? {};
        return [key.slice(0, MAX_CHARS), get ? '(getter)' : show(field, depth + 1)];
      });
      return Object.fromEntries(keys.length > MAX_KEYS ? [...fields, ['…', keys.length - MAX_KEYS]] : fields);
    }
    const items: Json[] = [];
    const size = Array.isArray(value) ? value.length : (value as Set<unknown>).size;
    for (const item of value as Iterable<unknown>) {
      if (items.length === MAX_ITEMS) return [...items, `(${size - MAX_ITEMS} more)`];
      // As an object, so that a secret is masked by its key.
      items.push(show(tag === 'Map' ? Object.fromEntries([item as [string, unknown]]) : item, depth + 1));
    }
    return items;
  }

  return show(root, 0);
}

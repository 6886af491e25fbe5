import { MASK } from '@peek/protocol/redact/mask';
import { isSecret } from '@peek/protocol/redact/names';
import { stringify } from '../natives';
import { quietly } from '../scope';

const MAX_DEPTH = 4;
const MAX_ITEMS = 30;
const MAX_VALUES = 200;
const MAX_NESTED_CHARS = 1_000;

/** The type that a value claims, in a way that holds across frames. */
function tagOf(value: object): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function isError(value: unknown): value is Error {
  if (typeof value !== 'object' || value === null) return false;
  return quietly(() => value instanceof Error || /^(Error|DOMException)$/.test(tagOf(value))) ?? false;
}

/** A logged value as short text. It calls no getter of a plain object, and its work is bounded whatever the value. */
export function preview(root: unknown): string {
  const path = new Set<object>();
  let values = 0;

  function show(value: unknown, depth: number): string {
    if (typeof value === 'string')
      return stringify(value.slice(0, MAX_NESTED_CHARS)) + cutMark(value.length, MAX_NESTED_CHARS);
    if (typeof value === 'function') return '[Function]';
    if (typeof value !== 'object' || value === null) return String(value);
    if (path.has(value)) return '[Circular]';
    path.add(value);
    const text = quietly(() => showObject(value, depth)) ?? '[Unreadable]';
    path.delete(value);
    return text;
  }

  function showObject(value: object, depth: number): string {
    if (isError(value)) {
      const cause =
        value.cause === undefined || depth >= MAX_DEPTH ? '' : ` (cause: ${show(value.cause, depth + 1)})`;
      return `${value.name}: ${String(value.message).slice(0, MAX_NESTED_CHARS * 4)}${cause}`;
    }
    const tag = tagOf(value);
    if (tag === 'Date' || tag === 'RegExp' || tag === 'URL') return String(value).slice(0, MAX_NESTED_CHARS);
    if (tag.endsWith('Element')) return `<${(value as Element).localName}>`;
    if (tag === 'Response') return `Response ${(value as Response).status} ${(value as Response).url}`;
    if (depth >= MAX_DEPTH || ++values > MAX_VALUES || !/^(Object|Array|Map|Set)$/.test(tag))
      return `[${tag}]`;
    if (tag === 'Object') return showProperties(value, depth);
    const items: string[] = [];
    for (const item of value as Iterable<unknown>) {
      if (items.length === MAX_ITEMS) return `[${items.join(', ')}, …]`;
      items.push(tag === 'Map' ? showPair(...(item as [unknown, unknown]), depth) : show(item, depth + 1));
    }
    return `[${items.join(', ')}]`;
  }

  function showProperties(value: object, depth: number): string {
    const keys = Object.keys(value);
    const pairs = keys.slice(0, MAX_ITEMS).map((key) => {
      const property = Object.getOwnPropertyDescriptor(value, key);
      return property?.get ? `${key}: [Getter]` : showPair(key, property?.value, depth);
    });
    return `{${pairs.join(', ')}${cutMark(keys.length, MAX_ITEMS)}}`;
  }

  function showPair(key: unknown, value: unknown, depth: number): string {
    const name = typeof key === 'string' ? key.slice(0, MAX_NESTED_CHARS) : show(key, depth + 1);
    const plain = typeof value === 'string' || typeof value === 'number';
    const secret = plain && isSecret(name, String(value).slice(0, MAX_NESTED_CHARS));
    return `${name}: ${secret ? MASK : show(value, depth + 1)}`;
  }

  return show(root, 0);
}

function cutMark(length: number, max: number): string {
  return length > max ? '…' : '';
}

/** Frameworks keep values in boxes and behind proxies. These read them with no getter, so that nothing subscribes. */

export const UNREAD = Symbol('unread');

const MAX_PROTOTYPES = 5;

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

function own(object: object, key: PropertyKey): unknown {
  return Object.getOwnPropertyDescriptor(object, key)?.value;
}

export function isSvelteSignal(value: unknown): boolean {
  return isObject(value) && Object.hasOwn(value, 'reactions') && Object.hasOwn(value, 'v');
}

/** What a Vue ref, or a Svelte or Angular signal, holds. */
export function unbox(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (own(value, '__v_isRef')) return Object.hasOwn(value, '_value') ? own(value, '_value') : value;
  if (isSvelteSignal(value)) return own(value, 'v');
  const signal =
    typeof value === 'function' &&
    Object.getOwnPropertySymbols(value).find((key) => key.description === 'SIGNAL');
  return signal ? own(own(value, signal) as object, 'value') : value;
}

/** A property, or `UNREAD` where only a getter gives it. */
export function readQuietly(holder: unknown, key: PropertyKey): unknown {
  if (holder === undefined || holder === null || holder === UNREAD) return UNREAD;
  let at: object | null = Object(holder);
  // A computed ref may be out of date until it is read.
  if (key === 'value' && at && own(at, '__v_isRef') && Object.hasOwn(at, '_rawValue'))
    return own(at, '_value');
  for (let depth = 0; at && depth < MAX_PROTOTYPES; at = Object.getPrototypeOf(at), depth++) {
    const property = Object.getOwnPropertyDescriptor(at, key);
    if (property) return 'value' in property ? property.value : UNREAD;
  }
  return undefined;
}

/** The object behind one of Vue's proxies, by which it is the same object. */
export function rawOf(object: object): object {
  const raw: unknown = typeof object === 'object' && !('$el' in object) && Reflect.get(object, '__v_raw');
  return isObject(raw) ? raw : object;
}

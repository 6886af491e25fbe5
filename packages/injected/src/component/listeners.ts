export const POINTER_EVENTS = ['click', 'change', 'submit', 'pointerdown', 'mousedown', 'dblclick'];
export const KEY_EVENTS = ['input', 'change', 'keydown', 'keyup', 'submit'];

const KEPT = new Set([...POINTER_EVENTS, ...KEY_EVENTS]);
/** The recorder and the picker are scripts of their own, which share the page's global. */
const KEY = Symbol.for('peek.listeners');

type Listeners = WeakMap<object, Record<string, unknown>>;

/** Returns what must be told of each call to `addEventListener`, since the browser lists no listeners. */
export function rememberListeners(): (target: unknown, type: unknown, listener: unknown) => void {
  const listeners: Listeners = Reflect.get(globalThis, KEY) ?? new WeakMap();
  Object.defineProperty(globalThis, KEY, { value: listeners, configurable: true });
  return (target, type, listener) => {
    if (!KEPT.has(type as string) || typeof target !== 'object' || !target) return;
    const known = listeners.get(target) ?? {};
    known[type as string] = listener;
    listeners.set(target, known);
  };
}

/** The listener that was last added to a target, or its `onclick` and the like. */
export function listenerOf(target: EventTarget, event: string): unknown {
  const property: unknown = Reflect.get(target, `on${event}`);
  // `onclick="save()"` stands for the function that it calls.
  const called = /^function on\w+\(event\) \{\s*(?:return )?([\w$]+)\(/.exec(String(property))?.[1];
  const listeners: Listeners | undefined = Reflect.get(globalThis, KEY);
  return (called && Reflect.get(globalThis, called)) ?? property ?? listeners?.get(target)?.[event];
}

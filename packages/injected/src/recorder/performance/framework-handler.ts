import type { EntryOf } from '@peek/protocol/entries';
import { redactText } from '@peek/protocol/redact/text';
import { clip, collapseSpace } from '@peek/protocol/text';

type Interaction = EntryOf<'interaction'>;

const PROPS: Record<Interaction['type'], string[]> = {
  pointer: ['onClick', 'onChange', 'onPointerDown', 'onMouseDown', 'onSubmit'],
  keyboard: ['onChange', 'onInput', 'onKeyDown', 'onKeydown', 'onSubmit'],
};
const MAX_CODE_CHARS = 200;
const MAX_STACK_CHARS = 2_000;

/**
 * React and Vue call an app's handlers from a listener of their own, and the browser blames that one.
 * They keep the app's handler on the element, and React in development also where it was rendered.
 */
export function frameworkHandler(element: Element, type: Interaction['type']): Interaction['handler'] {
  for (let at: Element | null = element; at; at = at.parentElement) {
    const react = expando<Record<string, unknown>>(at, '__reactProps$');
    const vue = expando<Record<string, { value?: unknown } | undefined>>(at, 'Symbol(_vei)');
    for (const prop of PROPS[type]) {
      const handler = react?.[prop] ?? vue?.[prop]?.value;
      if (typeof handler !== 'function') continue;
      const stack = expando<{ _debugStack?: Error }>(at, '__reactFiber$')?._debugStack?.stack;
      return {
        prop,
        code: clip(redactText(collapseSpace(Function.prototype.toString.call(handler))), MAX_CODE_CHARS),
        stack: stack && redactText(stack.slice(0, MAX_STACK_CHARS)),
      };
    }
  }
  return undefined;
}

function expando<T>(element: Element, prefix: string): T | undefined {
  const key = Reflect.ownKeys(element).find((each) => String(each).startsWith(prefix));
  return key === undefined ? undefined : (Reflect.get(element, key) as T);
}

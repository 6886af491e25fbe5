import { holdsText } from '@peek/protocol/redact/fields';

/** On the element itself, since the recorder that reads it is another copy of this code. */
const MARK = Symbol.for('peek.unrecordedTyping');

/** Marks what is typed into while recording is stopped, which the next snapshot would otherwise hold. */
export function markUnrecordedTyping(signal: AbortSignal): void {
  const mark = (event: Event): void => {
    const [target] = event.composedPath();
    if (target) Reflect.defineProperty(target, MARK, { value: true, configurable: true });
  };
  addEventListener('input', mark, { capture: true, signal });
}

/** Whether a field or an editor holds such text. Once it has been emptied, it is an ordinary one again. */
export function holdsUnrecordedTyping(element: Element): boolean {
  if (!(MARK in element)) return false;
  const { isContentEditable, textContent, type, value } = element as Element as HTMLInputElement;
  const holds = isContentEditable ? textContent : type && holdsText(type) && value;
  if (!holds) Reflect.deleteProperty(element, MARK);
  return Boolean(holds);
}

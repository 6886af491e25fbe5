import { MASK } from '@peek/protocol/redact/mask';
import { fieldValue } from './field-value';
import { whyHidden } from './inspect';
import { isConcealed } from './rendered-tree';
import { visibleText } from './visible-text';

export function isVisible(element: Element): boolean {
  return !whyHidden(element) && !isConcealed(element, getComputedStyle(element));
}

/** The texts of the elements that show or, if none does, empty ones; and the frames in them that must be read from outside. */
export function readTexts(elements: Element[]): { data: string[]; frames: Element[] } {
  const frames: Element[] = [];
  const shown = elements.filter((element) => element.localName === 'html' || isVisible(element));
  const data =
    shown.length > 0 ? shown.map((element) => visibleText(element, frames)) : elements.map(() => '');
  return { data, frames };
}

export function isChecked(element: Element): boolean {
  const control = (element as HTMLLabelElement).control ?? element;
  return Reflect.get(control, 'checked') === true || control.getAttribute('aria-checked') === 'true';
}

export function isEnabled(element: Element): boolean {
  return !element.matches(':disabled') && !element.closest('[aria-disabled=true]');
}

/** `value` and `checked` are a field's present state, which its attributes do not follow. */
export function attributeOf(element: Element, name: string): string | null {
  if (name === 'checked' && 'checked' in element) return element.checked ? '' : null;
  if (name === 'value' && element.localName === 'select') return (element as HTMLSelectElement).value;
  if (name === 'value' && (element as HTMLInputElement).type === 'hidden') return MASK;
  return (name === 'value' ? fieldValue(element) : undefined) ?? element.getAttribute(name);
}

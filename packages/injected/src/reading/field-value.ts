import { MASK } from '@peek/protocol/redact/mask';
import { isPrivate, shownValue } from '../privacy';

const UNWRITTEN = new Set(['checkbox', 'radio', 'image', 'hidden']);

/** The text that a form field shows, with secrets masked. */
export function fieldValue(element: Element): string | undefined {
  if (element.localName === 'select') {
    const chosen = [...(element as HTMLSelectElement).selectedOptions].map(({ label }) => label).join(', ');
    return isPrivate(element) ? MASK : chosen;
  }
  if (element.localName !== 'input' && element.localName !== 'textarea') return undefined;
  const field = element as HTMLInputElement;
  return UNWRITTEN.has(field.type) ? undefined : field.value && shownValue(field);
}

import { describesSecret, holdsText, labelsSecret, redactFieldValue } from '@peek/protocol/redact/fields';
import { blankOut } from '@peek/protocol/redact/mask';

export type Field = HTMLInputElement | HTMLTextAreaElement;

export const PRIVATE = '[data-private], .rr-mask, .rr-block';

/** Once a secret, always one: "show password" changes the type. */
const secretFields = new WeakSet<Element>();
const plainlyLabelled = new WeakSet<Element>();

/** Elements of a frame belong to its realm, so `instanceof` cannot tell. */
export function isField(element: Element): element is Field {
  return element.localName === 'input' || element.localName === 'textarea';
}

export function isTextField(element: Element): element is Field {
  return isField(element) && holdsText(element.type);
}

/** Whether the page marked this element, or one around it, as not to be recorded. */
export function isPrivate(element: Element): boolean {
  for (let at: Element | null | undefined = element; at; ) {
    if (at.closest(PRIVATE)) return true;
    at = (at.getRootNode() as Partial<ShadowRoot>).host ?? at.ownerDocument.defaultView?.frameElement;
  }
  return false;
}

export function markSecretField(field: Element): void {
  secretFields.add(field);
}

export function isSecretField(element: Element): boolean {
  if (secretFields.has(element)) return true;
  if (!isTextField(element)) return false;
  const secret =
    describesSecret((name) => element.getAttribute(name) ?? undefined) ||
    element.classList.contains('rr-ignore') ||
    isLabelledSecret(element);
  if (secret) secretFields.add(element);
  return secret;
}

function isLabelledSecret(field: Field): boolean {
  if (field.type === 'email' || plainlyLabelled.has(field)) return false;
  const labels = [...(field.labels ?? [])];
  if (labels.some((label) => labelsSecret(label.textContent))) return true;
  // Finding a field's labels searches the document, which is too slow for every keystroke.
  if (field.isConnected && field.value) plainlyLabelled.add(field);
  return false;
}

/** A field's value as it may be shown to an agent. */
export function shownValue(field: Field | HTMLSelectElement): string {
  if (isSecretField(field)) return '*'.repeat(field.value.length);
  return isPrivate(field) ? blankOut(field.value) : redactFieldValue(field.value);
}

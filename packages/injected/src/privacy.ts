import { describesSecret, holdsText, labelsSecret, redactFieldValue } from '@peek/protocol/redact/fields';
import { blankOut } from '@peek/protocol/redact/mask';
import { isSecretName } from '@peek/protocol/redact/names';
import { isBareLabel, textBefore } from '@peek/protocol/redact/neighbours';
import { codeBoxesOf } from './code-boxes';
import { holdsUnrecordedTyping } from './unrecorded-typing';

export type Field = HTMLInputElement | HTMLTextAreaElement;

export const PRIVATE = '[data-private], .rr-mask, .rr-block';

/** Once a secret, always one: "show password" changes the type. */
const secretFields = new WeakSet<Element>();
/** The token or card number that a plain field held last. What is left of it as it is erased has no telling shape. */
const heldSecrets = new WeakMap<Element, string>();
const plainInPlace = new WeakSet<Element>();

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

/** Call it after each change of a field's text. */
export function noteHeldSecret(field: Element): void {
  if (!isTextField(field) || holdsRestOfSecret(field)) return;
  const { value } = field;
  if (
    /^(\S{1,500}|[\d -]{1,30})$/.test(value) &&
    !value.includes('://') &&
    redactFieldValue(value, true) !== value
  )
    heldSecrets.set(field, value);
}

/** A secret that has lost its front, and so is no start of the whole. */
export function holdsEndOfSecret(field: Element): boolean {
  if (!holdsRestOfSecret(field)) return false;
  const [{ value }, held = ''] = [field as Field, heldSecrets.get(field)];
  return value.length >= held.length / 2 && !held.startsWith(value);
}

function holdsRestOfSecret(field: Element): boolean {
  const held = heldSecrets.get(field);
  return held !== undefined && (field as Field).value.length > 3 && held.includes((field as Field).value);
}

/** Of a text field, or the host of an editor. */
export function isSecretField(element: Element): boolean {
  if (secretFields.has(element) || holdsUnrecordedTyping(element) || holdsRestOfSecret(element)) return true;
  if (!isTextField(element) && !element.hasAttribute('contenteditable')) return false;
  const secret =
    describesSecret((name) => element.getAttribute(name) ?? undefined) ||
    element.classList.contains('rr-ignore') ||
    isSecretInPlace(element);
  if (secret) secretFields.add(element);
  return secret;
}

/** Finding a field's labels searches the document, which is too slow for every keystroke. */
function isSecretInPlace(field: Element): boolean {
  if (plainInPlace.has(field)) return isFocused(field) && drawsDots(field);
  if (field.isConnected && ((field as Field).value ?? field.textContent)) plainInPlace.add(field);
  return isLabelledSecret(field) || drawsDots(field) || codeBoxesOf(field) !== undefined;
}

function isLabelledSecret(field: Element): boolean {
  if (field.matches('[type=email i]')) return false;
  const root = field.getRootNode() as Partial<Document>;
  const named = field.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  const labels = [
    ...((field as Field).labels ?? []),
    ...named.flatMap((id) => root.getElementById?.(id) ?? []),
  ];
  // A label may hold a hint too, in an element of its own.
  const texts = labels.flatMap((label) => [label, ...label.childNodes]).map((part) => part.textContent ?? '');
  if (texts.some(labelsSecret)) return true;
  const before = textBefore(field).trim();
  if (/^\w+_\w+$/.test(before)) return isSecretName(before);
  const hasName = labels.length > 0 || field.matches('[aria-label], [placeholder], [type=search i]');
  return !hasName && isBareLabel(before);
}

function isFocused(field: Element): boolean {
  return (field.getRootNode() as Partial<Document>).activeElement === field;
}

function drawsDots(field: Element): boolean {
  return /disc|circle|square/.test(getComputedStyle(field).getPropertyValue('-webkit-text-security'));
}

/** A field's value as it may be shown to an agent. */
export function shownValue(field: Field | HTMLSelectElement): string {
  if (isSecretField(field)) return '*'.repeat(field.value.length);
  return isPrivate(field) ? blankOut(field.value) : redactFieldValue(field.value, true);
}

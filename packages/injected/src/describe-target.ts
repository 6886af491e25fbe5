import type { Target } from '@peek/protocol/entries';
import { followsSecretName } from '@peek/protocol/redact/neighbours';
import { redactText } from '@peek/protocol/redact/text';
import { clip, collapseSpace } from '@peek/protocol/text';
import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import { pageHandleOf } from './page-handle';
import { isField, isPrivate, isTextField, PRIVATE } from './privacy';

const MAX_CHARS = 200;
const MAX_TEXTS = 50;
/** An element with no role is known by its text, if that is as short as a caption. */
const MAX_CAPTION_CHARS = 80;

/** An element as entries name it. It has no name if anything private would be part of that. */
export function describeTarget(element: Element): Target {
  const role = getRole(element);
  const name = isPrivate(element) || showsSecret(element) ? '' : nameOf(element, role);
  const brief = (text: string | null): string | undefined =>
    clip(collapseSpace(text ?? ''), MAX_CHARS) || undefined;
  return {
    node: nodeIdOf(element),
    tag: element.localName,
    role: brief(role),
    name: brief(redactText(name)),
    id: brief(element.getAttribute('id')),
    classes: brief(element.getAttribute('class')),
  };
}

/** Whether it is, or holds near its start, a value that stands beside a secret's name. */
export function showsSecret(element: Element): boolean {
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let count = 0; count < MAX_TEXTS && walker.nextNode(); count++)
    if (followsSecretName(walker.currentNode, walker.currentNode.nodeValue ?? '')) return true;
  return false;
}

/** What is inside a blocked element has no id, so the block stands for it. */
function nodeIdOf(element: Element): number {
  const handle = pageHandleOf(element);
  for (let at: Element | null = element; at; at = at.parentElement) {
    const id = handle?.idOf(at);
    if (id !== undefined) return id;
  }
  return -1;
}

function nameOf(element: Element, role: string | null): string {
  let tainted = false;
  const name = computeAccessibleName(element, {
    computedStyleSupportsPseudoElements: true,
    // It is asked about every element that the name draws on, which includes the values of fields.
    getComputedStyle(source: Element, pseudo?: string | null) {
      tainted ||= source !== element && (isPrivate(source) || isTextField(source));
      return getComputedStyle(source, pseudo);
    },
  });
  if (tainted) return '';
  // Browsers fall back on the placeholder, and the library does not.
  return (
    name || element.getAttribute('placeholder') || (role && role !== 'generic' ? '' : captionOf(element))
  );
}

function captionOf(element: Element): string {
  if (isField(element) || (element as HTMLElement).isContentEditable) return '';
  if (element.childElementCount > 3 || element.querySelector(`${PRIVATE}, textarea, style, script`))
    return '';
  const text = collapseSpace(element.textContent);
  return text.length <= MAX_CAPTION_CHARS ? text : '';
}

import type { PageElement } from '@peek/protocol/action';
import { redactText } from '@peek/protocol/redact/text';
import { clip } from '@peek/protocol/text';
import { renderedAncestry, shownText } from './composed-tree';
import { describeTarget, showsSecret } from './describe-target';
import { pageHandleOf } from './page-handle';
import { isPrivate } from './privacy';

const CONTEXT_CHARS = 60;

export function identify(element: Element, withContext = false): PageElement {
  const target = { ...describeTarget(element), load: pageHandleOf(element)?.load ?? '' };
  return withContext ? { ...target, context: contextOf(element, target.name) } : target;
}

/** The nearest text that says more than the element's name: the row that a "Delete" button is in. */
function contextOf(element: Element, name: string | undefined): string | undefined {
  for (const around of renderedAncestry(element)) {
    if (around === element.ownerDocument.body || isPrivate(around)) break;
    const text = shownText(around);
    if (!text || text === name) continue;
    const holdsPrivate = [...around.querySelectorAll('*')].slice(0, 500).some(isPrivate);
    return holdsPrivate || showsSecret(around)
      ? undefined
      : clip(redactText(text.slice(0, 1_000)), CONTEXT_CHARS);
  }
  return undefined;
}

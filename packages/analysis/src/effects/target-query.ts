import type { PageElement, PageQuery, TargetQuery } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import { parseRef } from '@peek/protocol/ref';
import type { Recording } from '@peek/store/recording';
import { type ElementName, nameElement } from '../name-element';

/** What is asked of a page to find a target, and what is said when that fails, in a tab as in a headless page. */

export function pageQueryOf(target: TargetQuery, recording: Recording): PageQuery {
  const { selector = '', role, name, text } = target;
  // Agents bring this spelling with them from Playwright.
  const spoken = /^text=(["']?)(.*)\1$/s.exec(selector)?.[2];
  if (spoken !== undefined) return { text: spoken };
  const ref = parseRef(selector);
  if (!ref) return { selector: target.selector, role, name, text };
  const [load] = [...recording.loadNumbers()].find(([, number]) => number === ref.load) ?? [];
  if (load === undefined) throw noMatch(target, []);
  return { ref: { load, node: ref.node } };
}

export function namePageElement(
  element: PageElement,
  recording: Recording,
): ElementName & { context?: string } {
  return {
    ...nameElement(recording.loadNumbers().get(element.load) ?? 0, element),
    context: element.context,
  };
}

export function targetPhrase({ selector, role, name, text }: TargetQuery): string {
  const parts = [selector, role, name && `named "${name}"`, text && `with the text "${text}"`];
  return `${selector || role ? '' : 'an element '}${parts.filter(Boolean).join(' ')}`;
}

export function noMatch(target: TargetQuery, candidates: ElementName[]): PeekError {
  if (parseRef(target.selector ?? '')) {
    return new PeekError(
      'stale_ref',
      `${target.selector} is stale: it is of another page load, or its element was removed.`,
      'Take a fresh ref from get_dom_snapshot, or use CSS.',
    );
  }
  return new PeekError(
    'no_match',
    `Nothing matches ${targetPhrase(target)}.`,
    'If a candidate is what you meant, pass its ref as selector. get_dom_snapshot shows what is on the page.',
    { candidates },
  );
}

export function ambiguousTarget(target: TargetQuery, count: number, candidates: ElementName[]): PeekError {
  return new PeekError(
    'ambiguous_selector',
    `${count} elements match ${targetPhrase(target)}.`,
    "Pass one candidate's ref as selector, or narrow the CSS.",
    { candidates },
  );
}

export function invalidSelector(selector: string | undefined): PeekError {
  return new PeekError(
    'invalid_selector',
    `"${selector}" is not valid CSS.`,
    'Use standard CSS or a ref such as e1.42. XPath and :has-text() are not CSS; an action takes text, or role with name, instead.',
  );
}

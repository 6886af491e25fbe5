import type { DomNode } from '../dom/dom-node';

/** In the order in which states are kept when there are too many. */
export const STATE_KINDS = ['last', 'dialog', 'form error', 'message', 'page', 'menu', 'change'] as const;
export type StateKind = (typeof STATE_KINDS)[number];

/** Roles say what an element is; where a page has none, its class names usually do. */
const WORDS: [StateKind, RegExp][] = [
  ['dialog', /(?<![a-z])(dialog|alertdialog|modal(?!-open)|drawer|offcanvas|lightbox)(?![a-z])/],
  ['form error', /(?<![a-z])(?<!ng-)(error|errors|invalid)(?![a-z])/],
  ['message', /(?<![a-z])(alert|status|toast|toaster|snackbar|notification|flash)(?![a-z])/],
  ['menu', /(?<![a-z])(menu|listbox|popover|tooltip|dropdown)(?![a-z])/],
];

/** What kind of state an element makes by showing, where it is more than ordinary content. */
export function stateKindOf(node: DomNode): StateKind | undefined {
  if (node.kind !== 'element' || node.tag === 'html' || node.tag === 'body') return undefined;
  if (node.attribute('aria-modal') === 'true') return 'dialog';
  if (node.attribute('aria-invalid') === 'true') return 'form error';
  const words = [node.tag, node.attribute('role'), node.attribute('id'), node.attribute('class')]
    .join(' ')
    .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
    .toLowerCase();
  const named = WORDS.find(([, pattern]) => pattern.test(words))?.[0];
  if (named) return named;
  if (node.attribute('popover') !== undefined) return 'menu';
  return node.tag === 'output' || (node.attribute('aria-live') ?? 'off') !== 'off' ? 'message' : undefined;
}

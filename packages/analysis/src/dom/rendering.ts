import type { DomNode } from './dom-node';
import { inputType } from './fields';
import { parseStyle } from './inline-style';

/** How a node is shown, as far as markup tells. Stylesheets need a browser and are not consulted. */

const NEVER_SHOWN = new Set(
  'head script style link meta template noscript datalist title desc defs'.split(' '),
);
const BLOCKS = new Set(
  `address article aside blockquote body caption dd details dialog div dl dt fieldset figcaption figure footer form
  h1 h2 h3 h4 h5 h6 header hgroup hr html iframe legend li main menu nav ol option p pre section summary table
  tbody tfoot thead tr ul`.split(/\s+/),
);

/** Whether this node itself is hidden; those above it are not looked at. */
export function isHidden(node: DomNode): boolean {
  const { parent, tag } = node;
  if (parent?.tag === 'details' && tag !== 'summary' && parent.attribute('open') === undefined) return true;
  if (node.kind !== 'element') return false;
  if (NEVER_SHOWN.has(tag) || node.attribute('hidden') !== undefined || inputType(node) === 'hidden')
    return true;
  const closed = node.attribute('open') === undefined && node.attribute('rr_open_mode') !== 'popover';
  if (closed && (tag === 'dialog' || node.attribute('popover') !== undefined)) return true;
  const css = node.attribute('style');
  if (!css) return false;
  const style = parseStyle(css.toLowerCase());
  return (
    /^none\b/.test(style.get('display') ?? '') || /^(hidden|collapse)\b/.test(style.get('visibility') ?? '')
  );
}

export function isBlock(node: DomNode): boolean {
  return node.kind === 'element' && BLOCKS.has(node.tag);
}

/** The children that are drawn: a shadow root's or a frame's in place of the element's own, and a slot's assigned nodes. */
export function shownChildren(node: DomNode): readonly DomNode[] {
  if (node.inner) return node.inner.children;
  if (node.tag === 'iframe') return [];
  if (node.tag !== 'slot') return node.children;
  const name = node.attribute('name') ?? '';
  const host = node.closest(({ kind }) => kind === 'shadow-root')?.parent;
  const assigned = host?.children.filter(
    (child) => child.kind !== 'comment' && (child.attribute('slot') ?? '') === name,
  );
  return assigned?.length ? assigned : node.children;
}

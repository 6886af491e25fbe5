import { isShown } from '../composed-tree';
import { roleOf } from '../locate';
import { isConcealed, isElement, isInline, isText, renderedChildren, wordsOf } from './rendered-tree';

/** An element that is worth a line, or a run of text, whose `element` holds it. */
export interface Item {
  element: Element;
  role: string;
  text: string;
  children: Item[];
  /** The element that the search is `near` is this one, or within it, or just before it. */
  isAnchor?: boolean;
}

/** These add nothing to the text that they hold. */
const PLAIN_ROLES = new Set(
  'generic none presentation document paragraph rowgroup separator term definition strong emphasis code time mark caption legend'.split(
    ' ',
  ),
);
const TAG_ROLES: Record<string, string> = {
  iframe: 'frame',
  frame: 'frame',
  canvas: 'canvas',
  video: 'video',
  audio: 'audio',
  summary: 'button',
};
const CONTROLS = 'input, select, textarea, button';
const HANDLERS = '[onclick], [_onclick], [tabindex]:not([tabindex^="-"]), [draggable=true]';

/** What is visible in an element, without the wrappers that mean nothing. */
export function outlineItems(root: Element, anchor: Element | undefined): Item[] {
  const top: Item = { element: root, role: '', text: '', children: [] };
  let run: Item | undefined;
  let anchorIsNext = false;

  const add = (parent: Item, element: Element, role: string): Item => {
    const item = { element, role, text: '', children: [], isAnchor: anchorIsNext };
    anchorIsNext = false;
    parent.children.push(item);
    return item;
  };

  const visit = (element: Element, parent: Item, block: Element, inPointer: boolean): void => {
    if (element === anchor) anchorIsNext = true;
    const style = getComputedStyle(element);
    // A styled checkbox is often a transparent real one above a drawing.
    if (isConcealed(element, style) && !(element.matches(CONTROLS) && isShown(element))) return;
    const shows = style.visibility === 'visible';
    const pointer = style.cursor === 'pointer';
    const role = shows ? outlineRole(element, pointer && !inPointer) : undefined;
    const breaks = role !== undefined || !isInline(style) || element.localName === 'br';
    if (breaks) run = undefined;
    const item = role ? add(parent, element, role) : parent;
    for (const child of renderedChildren(element)) {
      if (isElement(child)) visit(child, item, breaks ? element : block, pointer);
      else if (shows && isText(child) && (run || child.data.trim())) {
        run ??= add(item, element, 'text');
        if (run.element !== element && child.data.trim()) run.element = breaks ? element : block;
        if (anchorIsNext) run.isAnchor = true;
        anchorIsNext = false;
        run.text += wordsOf(child);
      }
    }
    if (breaks) run = undefined;
  };

  visit(root, top, root, false);
  return top.children;
}

function outlineRole(element: Element, startsPointer: boolean): string | undefined {
  const tag = element.localName;
  const role = TAG_ROLES[tag] ?? roleOf(element) ?? (tag === 'input' ? 'button' : undefined);
  const isDecoration = (role === 'img' || role === 'image') && element.getAttribute('aria-hidden') === 'true';
  if (role && !PLAIN_ROLES.has(role) && !isDecoration) return role;
  const control = tag === 'label' ? (element as HTMLLabelElement).control : undefined;
  if (control && isShown(control)) return undefined;
  const isPage = tag === 'body' || tag === 'html';
  return !isPage && (control || startsPointer || element.matches(HANDLERS)) ? 'clickable' : undefined;
}

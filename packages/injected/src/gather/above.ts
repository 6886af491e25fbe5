import { area, intersect, middleOf, type Rect, totalArea } from '@peek/protocol/rect';
import { cssColor } from './css-color';
import type { Placed } from './layout';
import { apartFrom, fillsView, isFurniture, isOverlay, isStackedOn, isStandInFor } from './overlays';
import { type Surface, surfacesOf } from './surfaces';
import type { Survey } from './survey';
import { coreOf, linesOf, type TextBox } from './text-boxes';
import { isIcon } from './text-runs';

/** Text fainter than this hides nothing. */
const WATERMARK_UNDER = 0.3;

/** Something painted over a text, with the parts of the text that it lies on. */
export interface Above {
  placed: Placed;
  parts: Rect[];
  paints: 'solid' | 'picture' | 'text';
}

export type Exposure =
  /** `shut-out`: the page is behind a dialog, so no text like this one is to be seen either. */
  | { state: 'shut-out' | 'hidden' }
  /** `furniture`: a fixed bar or button lies on it as the page is scrolled now. `floater`: some other fixed thing does. */
  | { state: 'open' | 'furniture' | 'floater'; above?: Above };

/** What lies over the `cores` of a text that is in view, by hit testing where its neighbours meet it. */
export function exposureOf(
  box: TextBox,
  cores: Rect[],
  neighbours: Placed[],
  survey: Survey,
  textOf: Map<Placed, TextBox>,
): Exposure {
  const { placed } = box;
  const meetings = neighbours.flatMap((neighbour) => {
    const other = textOf.get(neighbour);
    const rects = [...surfacesOf(neighbour).map(({ rect }) => rect), ...(other ? linesOf(other) : [])];
    return partsUnder(cores, rects).slice(0, 2);
  });
  const stacks = [...new Set([cores[0], cores.at(-1), ...meetings])].flatMap(
    (rect) => (rect && stackAbove(placed, rect)) || [],
  );
  // Content behind a modal dialog is inert, and no hit test finds it.
  if (stacks.length === 0) return { state: survey.everywhere(':modal').length > 0 ? 'shut-out' : 'hidden' };

  let found: Exposure & { above?: Above } = { state: 'open' };
  const own = surfacesOf(placed).filter(({ pseudo }) => pseudo && !(Number(pseudo.zIndex) < 0));
  for (const element of new Set([...stacks.flatMap(({ above }) => above), placed.element])) {
    const cover = survey.layout.get(element);
    if (!cover) continue;
    const branch = apartFrom(cover, placed);
    const all = cover === placed ? own : surfacesOf(cover, { withPseudo: true });
    const surfaces = all.filter(({ pseudo }) => pseudo || branch.length > 0);
    const above = surfaceAbove(cover, surfaces, cores) ?? textAbove(box, textOf.get(cover), cores);
    if (!above) continue;
    const pinned = branch.findLast((at) => at.pinned === at);
    if (surfaces.some((surface) => fillsView(surface) && (pinned || surface.pseudo?.position === 'fixed')))
      return { state: 'shut-out' };
    if (isOverlay(branch) || isStackedOn(branch, placed) || isStandInFor(cover, box))
      return { state: 'hidden' };
    if (found.above && totalArea(found.above.parts) > totalArea(above.parts)) continue;
    found = { state: pinned ? (isFurniture(pinned) ? 'furniture' : 'floater') : 'open', above };
  }
  return found;
}

/** The elements over a text at the middle of a rectangle; nothing where the text itself is not found there. */
function stackAbove(placed: Placed, rect: Rect): { above: Element[] } | undefined {
  const { x, y } = middleOf(rect);
  let holder = placed;
  while (holder.parent && holder.style.display === 'contents') holder = holder.parent;
  const stack = (holder.element.getRootNode() as Document | ShadowRoot).elementsFromPoint(x, y);
  const at = stack.indexOf(holder.element);
  return at < 0
    ? undefined
    : { above: stack.slice(0, at).flatMap((element) => withShadow(element, x, y, holder.element)) };
}

/** A hit test gives a shadow root's host in place of the element that paints. */
function withShadow(element: Element, x: number, y: number, text: Element): Element[] {
  const root = element.shadowRoot;
  if (!root || element.contains(text) || text.getRootNode() === root) return [element];
  const inside = root.elementsFromPoint(x, y).filter((inner) => inner.getRootNode() === root);
  return [...inside.flatMap((inner) => withShadow(inner, x, y, text)), element];
}

function surfaceAbove(placed: Placed, surfaces: Surface[], cores: Rect[]): Above | undefined {
  const parts = partsUnder(
    cores,
    surfaces.map(({ rect }) => rect),
  );
  return parts.length > 0
    ? { placed, parts, paints: surfaces.some(({ opaque }) => opaque) ? 'solid' : 'picture' }
    : undefined;
}

/** The same words twice are a shadow or an outline effect. */
function textAbove(box: TextBox, other: TextBox | undefined, cores: Rect[]): Above | undefined {
  if (
    !other ||
    other.isField ||
    other.text === box.text ||
    other.placed.slanted ||
    other.placed.ariaHidden ||
    isIcon(other)
  )
    return undefined;
  if (other.placed.opacity * cssColor(other.style.webkitTextFillColor).alpha < WATERMARK_UNDER)
    return undefined;
  const parts = partsUnder(
    cores,
    linesOf(other).map((line) => coreOf(line, other.fontSize)),
  );
  return parts.length > 0 ? { placed: other.placed, parts, paints: 'text' } : undefined;
}

function partsUnder(cores: Rect[], rects: Rect[]): Rect[] {
  return cores.flatMap((core) => rects.map((rect) => intersect(core, rect))).filter((part) => area(part) > 1);
}

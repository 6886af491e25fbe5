import { area, intersect, middleOf, type Rect, shift } from '@peek/protocol/rect';
import type { Clip } from './clips';
import { lineage, type Placed } from './layout';
import { isFurniture } from './overlays';
import { surfacesOf } from './surfaces';
import type { Survey } from './survey';
import { coreOf, type TextBox } from './text-boxes';

interface Mark {
  placed: Placed;
  rect: Rect;
  clip: Clip;
  /** It is the element's own background, which its descendants lie on as a matter of course. */
  isGround: boolean;
}

const BAND_PIXELS = 64;
const MAX_BANDS = 20_000;
const MAX_NEIGHBOURS = 8;

/** Gives, for a text, the other elements that paint where it is: above it or beneath it. */
export function neighbourFinder({ layout, texts }: Survey): (box: TextBox) => Placed[] {
  const bands = new Map<number, Mark[]>();
  const add = (mark: Mark): void => {
    for (const band of bandsOf(mark.rect)) bands.get(band)?.push(mark) ?? bands.set(band, [mark]);
  };
  for (const placed of layout.values())
    for (const { rect, pseudo } of surfacesOf(placed))
      add({ placed, rect, clip: placed.clip, isGround: !pseudo });
  for (const placed of layout.values())
    if (placed.position === 'fixed' && isFurniture(placed)) marksAtPageEnd(placed).forEach(add);
  const marksOf = ({ placed, lines, fontSize }: TextBox): Mark[] =>
    lines.map((line) => ({ placed, rect: coreOf(line, fontSize), clip: placed.inner, isGround: true }));
  for (const box of texts) if (!box.isField) marksOf(box).forEach(add);

  return (box) => {
    const found = new Set<Placed>();
    const own = new Set(lineage(box.placed));
    for (const line of marksOf(box))
      for (const band of bandsOf(line.rect))
        for (const mark of bands.get(band) ?? []) {
          if (!(mark.isGround && own.has(mark.placed)) && meet(line, mark)) found.add(mark.placed);
          if (found.size >= MAX_NEIGHBOURS) return [...found];
        }
    return [...found];
  };
}

/** Where a fixed bar lies once the page is scrolled all the way towards it: what is under it then can never be seen. */
function marksAtPageEnd(placed: Placed): Mark[] {
  const { scrollHeight, clientHeight } = document.scrollingElement ?? document.documentElement;
  const end = middleOf(placed.rect).y < clientHeight / 2 ? 0 : scrollHeight - clientHeight;
  const { clip } = [...lineage(placed)].at(-1) ?? placed;
  return surfacesOf(placed).map(({ rect }) => ({
    placed,
    rect: shift(rect, 0, end - scrollY),
    clip,
    isGround: true,
  }));
}

function meet(one: Mark, other: Mark): boolean {
  const shared = intersect(one.rect, other.rect);
  if (shared.right - shared.left < 2 || shared.bottom - shared.top < 1) return false;
  // What is scrolled out of its box only seems to lie on what follows the box.
  const limit = one.clip.scroller === other.clip.scroller ? 'reach' : 'port';
  return area(intersect(shared, intersect(one.clip[limit], other.clip[limit]))) > 0;
}

function bandsOf({ top, bottom }: Rect): number[] {
  const first = Math.floor(top / BAND_PIXELS);
  const length = Math.min(MAX_BANDS, Math.floor(bottom / BAND_PIXELS) - first + 1);
  return Array.from({ length }, (_unused, index) => first + index);
}

import type { Cut } from '@peek/protocol/capture';
import { area, grow, intersect, type Rect, totalArea } from '@peek/protocol/rect';
import { type Clip, EVERYWHERE } from './clips';
import { intentOf, isMovedOnPurpose } from './cut-intent';
import type { Survey } from './survey';
import { coreOf, type TextBox } from './text-boxes';

/** A glyph's side bearing, or a space at the end of a line, may be cut without loss. */
const SLACK_EMS = 0.3;

/** For each axis, the innermost box that cuts a text off. */
export function cutsOf(box: TextBox, survey: Survey): Cut[] {
  const { placed, fontSize } = box;
  if (box.isField) return cutsOfButton(box, survey);
  if (placed.slanted) return [];
  const cores = box.lines.map((line) => coreOf(line, fontSize));
  return (['x', 'y'] as const).flatMap((axis) => {
    for (let clip: Clip | undefined = placed.inner; clip; clip = clip.outer) {
      if (axis === 'x' ? clip.scrollsX : clip.scrollsY) break;
      const edges = along(axis, clip.cuts);
      const pixels = cores.reduce((most, core) => Math.max(most, beyond(core, edges)), 0);
      if (pixels <= (axis === 'x' ? Math.max(2, fontSize * SLACK_EMS) : 1)) continue;
      const { by } = clip;
      if (by && isMovedOnPurpose(axis, placed, by)) break;
      const share = 1 - totalArea(cores.map((core) => intersect(core, edges))) / totalArea(cores);
      const slices = cores.some(
        (core) => beyond(core, edges) > 1 && area(intersect(grow(core, 0, -1), edges)) > 0,
      );
      const intent = by && intentOf(axis, placed, by, slices);
      return [{ axis, by: by && survey.capture(by.element), pixels, share, intent }];
    }
    return [];
  });
}

/** A field that is typed in scrolls, but an `<input>` button just loses the end of its label. */
function cutsOfButton({ placed: { element, style }, fontSize, text }: TextBox, survey: Survey): Cut[] {
  if (!element.matches('input:is([type=submit], [type=button], [type=reset])')) return [];
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  if (!ruler) return [];
  ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const { width } = ruler.measureText(text);
  const pixels = width - element.clientWidth;
  if (pixels <= fontSize * SLACK_EMS || style.whiteSpace !== 'pre') return [];
  const intent = style.textOverflow === 'clip' ? undefined : 'ellipsis';
  return [{ axis: 'x', by: survey.capture(element), pixels, share: pixels / width, intent }];
}

function along(axis: Cut['axis'], { left, top, right, bottom }: Rect): Rect {
  return { ...EVERYWHERE, ...(axis === 'x' ? { left, right } : { top, bottom }) };
}

function beyond(rect: Rect, edges: Rect): number {
  return Math.max(
    edges.left - rect.left,
    rect.right - edges.right,
    edges.top - rect.top,
    rect.bottom - edges.bottom,
  );
}

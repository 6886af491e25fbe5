import type { Fill } from '@peek/protocol/capture';
import { holds, union } from '@peek/protocol/rect';
import { cssColor } from './css-color';
import { lineage, type Placed } from './layout';
import { coreOf, type TextBox } from './text-boxes';

/** What a text's ancestors put behind it. */
export interface Backdrop {
  /** Equal for texts that are painted alike, unless something else lies above or beneath them. */
  key: string;
  /** Absent where the CSS colour does not tell what is painted. */
  fill?: Fill;
  /** The `background-image` values behind it. */
  images: string[];
  /** The text is a window onto a background, which hiding the text does not remove. */
  isCutOut: boolean;
}

/** A background up to this alpha hardly changes what a faded text's pixels are. */
const FAINT = 0.2;

export function backdropOf({ placed, style, lines, fontSize }: TextBox): Backdrop {
  const { color, alpha } = cssColor(style.webkitTextFillColor);
  const fill: Fill = {
    color,
    alpha: alpha * placed.opacity * (style === placed.style ? 1 : Number(style.opacity)),
  };
  const extent = union(lines.map((line) => coreOf(line, fontSize)));
  const key: unknown[] = [color, fill.alpha, style.textShadow, style.colorScheme, placeOf(placed.pinned)];
  const images: string[] = [];
  let predictable = true;
  let isCutOut = false;
  let grounded = false;
  for (const at of lineage(placed)) {
    const own = stylesOf(at);
    if (own.effects) {
      predictable = false;
      key.push(own.effects);
    }
    if (!grounded && own.innerShadow) key.push(own.innerShadow);
    if (grounded || (!own.image && own.background.alpha === 0)) continue;
    isCutOut ||= at.style.backgroundClip.includes('text');
    // The page's background fills the canvas, and a scroll box's stays behind whatever scrolls into it.
    const fills =
      !at.parent?.parent || at.inner.by === at || at.inner !== placed.inner || holds(at.rect, extent);
    if (own.image) images.push(own.image);
    key.push(own.background.color, own.background.alpha, at.opacity, own.image);
    if (own.image || !fills)
      key.push(
        at.rect.width,
        at.rect.height,
        extent.left - at.rect.left,
        extent.top - at.rect.top,
        extent.right - extent.left,
      );
    grounded = fills && own.background.alpha === 1;
    if (at.opacity === 1) continue;
    // It fades along with the text, so the text's pixels can be told only from its colour before it fades.
    if (grounded && images.length === 0) fill.fadedBacking = own.background.color;
    else if (own.image || own.background.alpha > FAINT) predictable = false;
  }
  return { key: key.join(), fill: predictable ? fill : undefined, images, isCutOut };
}

function placeOf(placed: Placed | undefined): string {
  return placed ? `${placed.rect.left} ${placed.rect.top}` : '';
}

const known = new WeakMap<Placed, ReturnType<typeof readStyles>>();

function stylesOf(placed: Placed) {
  const styles = known.get(placed) ?? readStyles(placed.style);
  known.set(placed, styles);
  return styles;
}

function readStyles({
  backgroundColor,
  backgroundImage,
  boxShadow,
  filter,
  mixBlendMode,
}: CSSStyleDeclaration) {
  const recolours = filter !== 'none' && !/^drop-shadow\((?:[^()]|\([^()]*\))*\)$/.test(filter);
  return {
    background: cssColor(backgroundColor),
    image: backgroundImage === 'none' ? '' : backgroundImage,
    innerShadow: boxShadow.includes('inset') ? boxShadow : '',
    effects: recolours || mixBlendMode !== 'normal' ? `${filter} ${mixBlendMode}` : '',
  };
}

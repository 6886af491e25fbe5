import { type Rect, shift } from '@peek/protocol/rect';
import { paddingBox } from './clips';
import { cssColor } from './css-color';
import type { Placed } from './layout';

/** Something that an element paints, other than text. */
export interface Surface {
  placed: Placed;
  rect: Rect;
  /** A solid colour, through which nothing shows. */
  opaque: boolean;
  /** It is a positioned `::before` or `::after`, with this style. */
  pseudo?: CSSStyleDeclaration;
}

const PICTURE = /^(img|svg|canvas|video|iframe|embed|object)$/;
const OPAQUE_FROM = 0.85;

/** An element's background or picture, and those of its positioned pseudo-elements, where they are now. */
export function surfacesOf(placed: Placed, { withPseudo = placed.position !== 'static' } = {}): Surface[] {
  const { element, style, opacity } = placed;
  if (opacity === 0 || placed.clip.shut) return [];
  const surfaces: Surface[] = [];
  if ((paints(style) || PICTURE.test(element.localName)) && style.visibility === 'visible') {
    const opaque = isOpaque(style, opacity) && !placed.slanted;
    for (const rect of element.getClientRects()) surfaces.push({ placed, rect, opaque });
  }
  for (const name of withPseudo ? ['::before', '::after'] : []) {
    const pseudo = getComputedStyle(element, name);
    if (pseudo.content === 'none' || !/absolute|fixed/.test(pseudo.position)) continue;
    if (
      pseudo.display === 'none' ||
      pseudo.visibility !== 'visible' ||
      pseudo.opacity === '0' ||
      !paints(pseudo)
    )
      continue;
    surfaces.push({ placed, rect: pseudoRect(element, pseudo), opaque: false, pseudo });
  }
  return surfaces;
}

function paints(style: CSSStyleDeclaration): boolean {
  return cssColor(style.backgroundColor).alpha > 0 || style.backgroundImage !== 'none';
}

function isOpaque(style: CSSStyleDeclaration, opacity: number): boolean {
  if (cssColor(style.backgroundColor).alpha * opacity < OPAQUE_FROM) return false;
  return style.clipPath === 'none' && style.maskImage === 'none' && style.mixBlendMode === 'normal';
}

/** A pseudo-element cannot be measured, but a positioned one's computed offsets are in pixels. */
function pseudoRect(
  host: Element,
  { position, left, top, width, height, transform }: CSSStyleDeclaration,
): Rect {
  const [x = 0, y = 0, w = 0, h = 0] = [left, top, width, height].map(
    (length) => Number.parseFloat(length) || 0,
  );
  const origin = position === 'fixed' ? { left: 0, top: 0 } : paddingBox(host);
  const { e, f } = new DOMMatrix(transform);
  return shift({ left: x, top: y, right: x + w, bottom: y + h }, origin.left + e, origin.top + f);
}

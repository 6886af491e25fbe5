import type { Box } from '@peek/injected/reading/elements-at';
import { PeekError } from '@peek/protocol/errors';
import type { ElementHandle } from 'playwright-core';
import type { PageView } from '../page-view';
import { readingApi } from '../reading/reading-api';

/** Chromium cannot paint a side much longer than this, and 32 million pixels take 128 MB. */
export const MAX_PICTURE = { side: 16_384, pixels: 32_000_000 };

export interface Screenshot {
  png: Buffer;
  /** What it shows, in the viewport's coordinates. One image pixel is one CSS pixel. */
  box: Box;
  /** It ends before the page or the element does. */
  isCut: boolean;
}

interface Options {
  element?: ElementHandle<Element>;
  fullPage?: boolean;
  /** Pixels of the surroundings to show on each side of the element. */
  margin?: number;
  /** Ends animations and hides the caret, so that two pictures of one state are equal. */
  steady?: boolean;
}

/** The viewport, the whole page or one element. */
export async function screenshot(
  view: PageView,
  { element, fullPage, margin = 0, steady }: Options = {},
): Promise<Screenshot> {
  const { page, root } = view;
  const viewport = { x: 0, y: 0, width: 0, height: 0, ...page.viewportSize() };
  const own = element && (await revealedBox(element));
  const whole = own || fullPage ? await (await readingApi(root)).evaluate((api) => api.pageBox()) : viewport;
  // Painting beyond the viewport is slow, so a margin gives way to its edge.
  const limit = !own || !contains(viewport, own) ? whole : viewport;
  const wanted = own ? within(own, margin, limit) : whole;
  if (wanted.width < 1 || wanted.height < 1) throw notVisible();
  const width = Math.min(wanted.width, MAX_PICTURE.side);
  const height = Math.min(wanted.height, MAX_PICTURE.side, Math.floor(MAX_PICTURE.pixels / width));
  const box = { ...wanted, width, height };
  const beyond = !contains(viewport, box);
  const png = await page.screenshot({
    fullPage: beyond,
    clip: beyond ? { ...box, x: box.x - whole.x, y: box.y - whole.y } : box,
    scale: 'css',
    // Hiding it writes to the fields' styles, which a running page would record.
    caret: steady || view.kind === 'replay' ? 'hide' : 'initial',
    animations: steady ? 'disabled' : 'allow',
  });
  return { png, box, isCut: width < wanted.width || height < wanted.height };
}

async function revealedBox(element: ElementHandle<Element>): Promise<Box> {
  await element.evaluate((node) =>
    node.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' }),
  );
  const box = await element.boundingBox();
  if (!box || box.width === 0 || box.height === 0) throw notVisible();
  return box;
}

function notVisible(): PeekError {
  return new PeekError(
    'not_visible',
    'The element is not on the page as it is drawn.',
    'inspect_element says why it is hidden.',
  );
}

function contains(outer: Box, { x, y, width, height }: Box): boolean {
  return (
    x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height
  );
}

function within(box: Box, margin: number, limit: Box): Box {
  const x = Math.max(Math.round(box.x) - margin, limit.x);
  const y = Math.max(Math.round(box.y) - margin, limit.y);
  const right = Math.min(Math.round(box.x) + Math.ceil(box.width) + margin, limit.x + limit.width);
  const bottom = Math.min(Math.round(box.y) + Math.ceil(box.height) + margin, limit.y + limit.height);
  return { x, y, width: right - x, height: bottom - y };
}

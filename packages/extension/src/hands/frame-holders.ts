import { queryDeep } from '@peek/injected/composed-tree';

export const FRAME_HOLDERS = 'iframe, frame, object, embed, fencedframe';

/** How a frame describes itself to its parent, whose elements it may not be allowed to see. */
export interface Seat {
  /** In `parent.frames`, which leaves out frames in shadow roots. */
  index: number;
  width: number;
  height: number;
}

export function seat(): Seat {
  const index = childWindows(parent).indexOf(window);
  return { index, width: innerWidth, height: innerHeight };
}

export function holderOf({ index, width, height }: Seat): Element | undefined {
  const listed = childWindows(window);
  const fitting = (queryDeep(document, 'iframe, frame, object') as HTMLIFrameElement[]).filter(
    ({ contentWindow }) => contentWindow && listed.indexOf(contentWindow) === index,
  );
  if (fitting.length === 1) return fitting[0];
  const sized = fitting.filter((holder) => holder.clientWidth === width && holder.clientHeight === height);
  return sized.length === 1 ? sized[0] : undefined;
}

function childWindows(of: Window): (Window | undefined)[] {
  return Array.from({ length: of.length }, (_, index) => of[index]);
}

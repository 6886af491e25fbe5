import type { Inspection } from '@peek/injected/gather/inspection';
import { intersect, type Rect, shift } from '@peek/protocol/rect';
import type { ElementHandle, Frame, JSHandle } from 'playwright-core';
import { framesOf, locate, matchAll } from '../locate';
import { pageBundle } from '../page-bundle';
import type { PageView } from '../page-view';
import { within } from '../within';

export type GatherApi = typeof import('@peek/injected/bundles/gather');

const MAX_FRAMES = 20;
const FRAME_ANSWERS_MS = 5_000;

/** One document of a capture. Its place in the list is the `frame` of its elements. */
export interface InspectedFrame {
  frame: Frame;
  api: JSHandle<GatherApi>;
  inspection: JSHandle<Inspection>;
  /** The frame that holds it, and its element there. */
  owner?: { parent: InspectedFrame; element: ElementHandle<Element> };
  /** A sandbox without scripts runs no timers, so nothing there may wait for one. */
  runsScripts: boolean;
}

/** Begins an inspection in the top document and in each frame that shows. `unreached` counts the frames left out. */
export async function inspectFrames(
  view: PageView,
  selector: string | undefined,
): Promise<{ frames: InspectedFrame[]; unreached: number }> {
  const matches = selector === undefined ? undefined : await matchAll(view, selector);
  // This fails with the near misses.
  if (selector !== undefined && matches?.length === 0) await locate(view, selector);
  const frames: InspectedFrame[] = [];
  let unreached = 0;

  const inspect = async (
    frame: Frame,
    owner: InspectedFrame['owner'],
    whole: boolean,
    runsScripts: boolean,
  ) => {
    const api = await pageBundle<GatherApi>(frame, 'gather');
    const scope = whole ? undefined : (matches?.find((match) => match.frame === frame)?.elements ?? []);
    const inspection = await api.evaluateHandle(
      ({ Inspection }, [number, elements]) => new Inspection(number, elements),
      [frames.length, scope] as const,
    );
    return { frame, api, inspection, owner, runsScripts };
  };
  const inspectChild = async (frame: Frame, parent: InspectedFrame): Promise<InspectedFrame | 'hidden'> => {
    const element = (await frame.frameElement()) as ElementHandle<Element>;
    const { shows, inScope, runsScripts } = await parent.inspection.evaluate(
      (page, owner) => page.frameFacts(owner),
      element,
    );
    return shows ? inspect(frame, { parent, element }, inScope, runsScripts && parent.runsScripts) : 'hidden';
  };

  frames.push(await inspect(view.root, undefined, !matches, true));
  for (const frame of framesOf(view).slice(1)) {
    const parent = frames.find((each) => each.frame === frame.parentFrame());
    if (!parent) continue;
    const reachable = frames.length < MAX_FRAMES && !frame.url().startsWith('chrome-error:');
    // A frame can go away, or be busy for good.
    const child = reachable
      ? await within(
          FRAME_ANSWERS_MS,
          inspectChild(frame, parent).catch(() => undefined),
        )
      : undefined;
    if (!child) unreached++;
    else if (child !== 'hidden') frames.push(child);
  }
  return { frames, unreached };
}

/** Where a frame's viewport lies on the screen, and what shows of it in its own coordinates. */
export interface FrameWindow {
  x: number;
  y: number;
  view: Rect;
}

/** Scrolls a frame into view. Undefined where it is covered, scaled or out of reach. */
export async function showFrame({ owner, frame }: InspectedFrame): Promise<FrameWindow | undefined> {
  if (!owner) {
    const { width = 0, height = 0 } = frame.page().viewportSize() ?? {};
    return { x: 0, y: 0, view: { left: 0, top: 0, right: width, bottom: height } };
  }
  const own = await owner.parent.inspection.evaluate(
    (page, element) => page.frameWindow(element),
    owner.element,
  );
  const around = own && (await showFrame(owner.parent));
  if (!own || !around) return undefined;
  return {
    x: around.x + own.left,
    y: around.y + own.top,
    view: shift(intersect(own.shown, around.view), -own.left, -own.top),
  };
}

import type { TabTour } from '@peek/injected/gather/tab-tour';
import { groupBy } from '@peek/protocol/group-by';
import type { Tabbing, TabStop } from '@peek/protocol/probes';
import { plural } from '@peek/protocol/text';
import type { JSHandle, Page } from 'playwright-core';
import type { PageCapture } from './page-capture';

const MAX_PRESSES = 500;
const MAX_LOOKS = 40;
/** A date field has a stop for each of its parts. */
const MAX_INNER_STOPS = 10;
/** Leaves time to put the page back. */
const RESERVE_MS = 3_000;

type Stop = TabStop & { inScope: boolean };

/** Presses Tab once round the page, then shoots one element of each look with and without the focus. */
export async function gatherTabbing(capture: PageCapture): Promise<Tabbing> {
  const tours = await Promise.all(
    capture.frames.map(({ api, inspection }) =>
      api.evaluateHandle(({ TabTour }, page) => new TabTour(page), inspection),
    ),
  );
  const { deadline, signal } = capture.options;
  const hasTime = () => !signal.aborted && Date.now() < deadline - RESERVE_MS;
  try {
    const unreachable = await Promise.all(tours.map((tour) => tour.evaluate((own) => own.unreachable())));
    const { stops: all, trap, finished } = await walk(capture.view.page, tours, hasTime);
    const stops = all.filter(({ inScope }) => inScope);
    const gaps = finished
      ? []
      : [`Tabbing ended after ${plural(all.length, 'stop')}, short of the page's end.`];
    const seen = stops.filter(({ opaque }) => !opaque);
    for (const like of [...groupBy(seen, ({ look }) => look).values()].slice(0, MAX_LOOKS)) {
      const { element } = like[0] as Stop;
      const tour = tours[element.frame];
      const showsFocus = tour && hasTime() ? await focusShows(capture, tour, element.index) : undefined;
      for (const stop of like) stop.showsFocus = showsFocus;
    }
    const unseen = seen.filter(({ showsFocus }) => showsFocus === undefined).length;
    if (unseen > 0) gaps.push(`The focus of ${plural(unseen, 'stop')} was not looked for in the pixels.`);
    return {
      stops,
      trap: trap?.some(({ inScope }) => inScope) ? trap : undefined,
      unreachable: unreachable.flat(),
      gaps,
    };
  } finally {
    // The top document goes last, so that it has the last word on the focus.
    for (const tour of tours.toReversed()) await tour.evaluate((own) => own.end()).catch(() => {});
  }
}

/** Goes on from wherever the focus is until a stop comes again. Leaving the document marks where the order starts. */
async function walk(page: Page, tours: JSHandle<TabTour>[], hasTime: () => boolean) {
  const stops: Stop[] = [];
  const places = new Map<string, number>();
  const ordered = () => [...stops.slice(start), ...stops.slice(0, start ?? 0)];
  let start: number | undefined;
  let stays = 0;
  let escapedAt = -1;
  for (let presses = 0; presses < MAX_PRESSES && hasTime(); presses++) {
    await page.keyboard.press('Tab');
    const stop = await currentStop(tours);
    if (!stop) {
      if (start !== undefined) return { stops: ordered(), finished: true };
      start = stops.length;
      continue;
    }
    const key = `${stop.element.frame} ${stop.element.index}`;
    const place = places.get(key);
    stays = place === stops.length - 1 ? stays + 1 : 0;
    if (place === undefined) places.set(key, stops.push(stop) - 1);
    if (place === undefined || (stays > 0 && (stop.opaque || stays < MAX_INNER_STOPS))) continue;

    const round = stops.slice(place);
    // A dialog is meant to keep the focus.
    if ((start !== undefined && place < start) || round.every(({ inDialog }) => inDialog))
      return { stops: ordered(), finished: true };
    if (escapedAt === stops.length) return { stops: ordered(), trap: round, finished: false };
    // An editor that takes Tab as input lets go after Escape.
    escapedAt = stops.length;
    await page.keyboard.press('Escape');
  }
  return { stops: ordered(), finished: false };
}

/** The focus of a frame that was not inspected is known only as that frame. */
async function currentStop(tours: JSHandle<TabTour>[]): Promise<Stop | undefined> {
  let innermost: Stop | undefined;
  for (const tour of tours) {
    const stop = await tour.evaluate((own) => own.stop());
    innermost = stop ?? innermost;
    if (!innermost?.opaque) break;
  }
  return innermost;
}

/** Any pixel of the viewport counts, since the mark may be on a label or a container. */
async function focusShows({ camera }: PageCapture, tour: JSHandle<TabTour>, index: number) {
  if (!(await tour.evaluate((own, at) => own.focus(at), index))) return undefined;
  const focused = await camera.shoot();
  await tour.evaluate((own) => own.blur());
  const blurred = await camera.shoot();
  return !focused().data.equals(blurred().data);
}

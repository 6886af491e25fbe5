import { setImmediate } from 'node:timers/promises';
import type { Sitter } from '@peek/injected/gather/paint-tour';
import type { Paint, PaintedText, TextRun } from '@peek/protocol/capture';
import { erasePlainText } from './erase-plain-text';
import { type FrameWindow, type InspectedFrame, showFrame } from './inspected-frame';
import type { PageCapture } from './page-capture';
import { type Shots, sampleText } from './sample-text';

/** Each view costs up to two screenshots. */
const MAX_VIEWS = 40;
const MAX_MS = 15_000;

/** Samples the texts of each view from its pixels, with the text and without. */
export async function gatherPaint(capture: PageCapture): Promise<Paint> {
  const runs = new Map(
    (await capture.part('texts')).map((run) => [`${run.element.frame} ${run.element.index}`, run]),
  );
  const { view } = capture;
  const lacking =
    view.kind === 'replay'
      ? view.lacks.flatMap(({ what, url }) => (what === 'image' && url) || [])
      : undefined;
  const paint: Paint = { texts: [], unseen: {} };
  const stopAt = Math.min(Date.now() + MAX_MS, capture.options.deadline);
  let views = 0;

  const tourFrame = async (frame: InspectedFrame): Promise<PaintedText[]> => {
    const { inspection } = frame;
    const number = capture.frames.indexOf(frame);
    const tour = await inspection.evaluateHandle((page, urls) => page.tour(urls), lacking);
    const texts: PaintedText[] = [];
    let reason = 'the page has more views to sample than one call allows; scope it with selector';
    while (views < MAX_VIEWS && Date.now() < stopAt && (await tour.evaluate((each) => each.advance()))) {
      capture.options.signal.throwIfAborted();
      const place = await showFrame(frame);
      if (!place) {
        reason = 'in a frame that is covered or scaled';
        break;
      }
      const sitters = await tour.evaluate((each, shown) => each.look(shown), place.view);
      if (sitters.length === 0) continue;
      views++;
      const shots = await shootView(capture, frame, sitters, place);
      for (const sitter of sitters) {
        const alike = sitter.elements.flatMap((index): TextRun | [] => runs.get(`${number} ${index}`) ?? []);
        texts.push({ runs: alike, ...sampleText(sitter, shots, place) });
      }
    }
    for (const [why, count] of Object.entries(await tour.evaluate((each, why) => each.end(why), reason)))
      paint.unseen[why] = (paint.unseen[why] ?? 0) + count;
    return texts;
  };

  try {
    paint.texts = (await capture.inFrames(tourFrame)).flat();
  } finally {
    await capture.inFrames(({ inspection }) => inspection.evaluate((page) => page.trip.goHome()));
  }
  return paint;
}

async function shootView(
  capture: PageCapture,
  { inspection }: InspectedFrame,
  sitters: Sitter[],
  place: FrameWindow,
): Promise<Shots> {
  const withText = await capture.shoot();
  const erased = sitters.every(({ plain }) => plain) && erasePlainText(sitters, withText(), place);
  if (erased) return { withText: withText(), bare: erased };
  await inspection.evaluate((page) => page.showText(false));
  // Each shot is decoded once the browser has been asked for the next thing.
  const [bare] = await Promise.all([capture.camera.shoot(), setImmediate().then(withText)]);
  await Promise.all([inspection.evaluate((page) => page.showText(true)), setImmediate().then(bare)]);
  return { withText: withText(), bare: bare() };
}

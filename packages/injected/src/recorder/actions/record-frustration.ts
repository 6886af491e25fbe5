import type { Target } from '@peek/protocol/entries';
import { rememberListeners } from '../../component/listeners';
import { provenanceOf } from '../../component/provenance';
import type { Context } from '../context';
import { cancel, later, now } from '../natives';
import { quietly } from '../scope';
import { trackActivity } from './activity';
import { CONTROL, editorOf } from './controls';

/** How long a click has to show an effect, and the longest pause within a burst. */
const PATIENCE_MS = 1_000;
const RAGE_CLICKS = 3;
const SAME_SPOT_PX = 30;
/** A click on these works without any change that the recorder could see. */
const WORKS_UNSEEN =
  'input:not([type=button], [type=submit], [type=image]), textarea, select, label, canvas, video, audio, a[download], a[target=_blank], a[href^="mailto:"], a[href^="tel:"], [aria-selected=true], [aria-current]';

interface Burst {
  element: Element;
  target: Target;
  x: number;
  y: number;
  from: number;
  lastAt: number;
  clicks: number;
  /** Clicks after which something changed on screen. */
  answered: number;
  busy: boolean;
}

/** Records clicks that changed nothing, and bursts of clicks that mostly went unanswered. */
export function recordFrustration(context: Context): void {
  const activity = trackActivity(context);
  let burst: Burst | undefined;
  let timer: number | undefined;
  /** The page's activity up to the next press, whose own effects must not count for the click before it. */
  let beforePress = { ...activity };

  function weighLastClick(open: Burst, { changedAt, busyAt } = activity): void {
    if (changedAt >= open.lastAt) open.answered++;
    open.busy ||= busyAt >= open.lastAt;
  }

  function report(open: Burst, waited: boolean): void {
    const { element, target, clicks, answered, busy, from: ts } = open;
    const add = (type: 'rage-click' | 'dead-click') =>
      context.outbox.add({
        kind: 'frustration',
        ts,
        type,
        target,
        clicks,
        ...quietly(() => provenanceOf(element)),
      });
    if (clicks >= RAGE_CLICKS && answered < clicks / 2) add('rage-click');
    if (waited && answered === 0 && !busy) add('dead-click');
  }

  function close(): void {
    if (!burst) return;
    weighLastClick(burst);
    report(burst, true);
    burst = undefined;
  }

  const remember = rememberListeners();
  context.when('view', (view) =>
    context.scope.hook(
      view.EventTarget.prototype,
      'addEventListener',
      (proceed, [type, listener], target) => {
        remember(target, type, listener);
        return proceed();
      },
    ),
  );
  context.listen('pointerdown', () => {
    beforePress = { ...activity };
  });
  context.when('click', ({ element, target, ts, x, y }) => {
    cancel(timer);
    if (burst) weighLastClick(burst, beforePress);
    if (burst && Math.hypot(x - burst.x, y - burst.y) > SAME_SPOT_PX) {
      const left = burst;
      // It still gets its full time, in which a later click's effect may be mistaken for its own: the safe mistake.
      later(
        () => report(left, activity.changedAt < left.lastAt && activity.busyAt < left.lastAt),
        Math.max(0, left.lastAt + PATIENCE_MS - now()),
      );
      burst = undefined;
    }
    if (!burst && !invitesClick(element)) return;
    burst ??= { element, target, x, y, from: ts, lastAt: ts, clicks: 0, answered: 0, busy: false };
    burst.clicks++;
    burst.lastAt = ts;
    timer = later(close, PATIENCE_MS);
  });
}

function invitesClick(element: Element): boolean {
  if (editorOf(element) || element.matches(WORKS_UNSEEN)) return false;
  return element.matches(CONTROL) || getComputedStyle(element).cursor === 'pointer';
}

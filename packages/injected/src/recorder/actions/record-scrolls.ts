import type { Context } from '../context';
import { now } from '../natives';
import type { ActionLog } from './action-log';

const SCROLL_IDLE_MS = 300;
/** How long after a wheel, a swipe or an action a scroll still counts as its effect. */
const EFFECT_MS = 1_000;

/** Records where each scroll came to rest. Scrolling that the app or a key does is an effect, and left to the DOM. */
export function recordScrolls(context: Context, log: ActionLog): void {
  let intentAt = 0;
  let pointerDown = false;
  for (const type of ['wheel', 'touchmove'])
    context.listen(type, () => {
      intentAt = now();
    });
  for (const type of ['pointerdown', 'pointerup', 'pointercancel'])
    context.listen(type, () => {
      pointerDown = type === 'pointerdown';
    });

  context.listen('scroll', (_, element) => {
    context.tell('changed');
    const page = element.ownerDocument;
    const isPage = element === page.documentElement;
    const meant = pointerDown || now() - intentAt < EFFECT_MS;
    // The page's own scrollbar sends no event, so a scroll that nothing else explains is taken as the person's.
    const unexplained = (isPage || context.agent) && !log.holds('fill') && now() - log.lastAt > EFFECT_MS;
    if (!meant && !unexplained && !log.holds('scroll', element)) return;
    log.hold('scroll', element, SCROLL_IDLE_MS, () => {
      const ts = now();
      const target = isPage && page === document ? undefined : log.describe(element);
      const scroller = isPage ? (page.scrollingElement ?? element) : element;
      return () => ({
        type: 'scroll',
        ts,
        target,
        unprompted: !meant || undefined,
        value: `${Math.round(scroller.scrollLeft)},${Math.round(scroller.scrollTop)}`,
      });
    });
  });
}

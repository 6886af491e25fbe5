import type { Context } from '../context';
import { now } from '../natives';
import { quietly } from '../scope';

/** What repeats with no input for this long before it is the page's own ticking, such as a clock or polling. */
const UNPROMPTED_MS = 1_000;
const TICKING_FOR_MS = 5_000;
const MIN_TICK_MS = 100;
const MAX_RECORDS = 50;
const MAX_KEYS = 200;

export interface Activity {
  /** When something last changed that a person could see. */
  changedAt: number;
  /** When the page last did something unseen, such as a request. */
  busyAt: number;
}

/** Follows what the page does in answer to input. */
export function trackActivity(context: Context): Activity {
  const activity = { changedAt: 0, busyAt: 0 };
  const nodes = new WeakMap<Node, Ticks>();
  const keys = new Map<string, Ticks>();
  let inputAt = 0;

  function isTicking<K>(
    history: { get(key: K): Ticks | undefined; set(key: K, ticks: Ticks): void },
    key: K,
  ): boolean {
    const at = now();
    const before = history.get(key);
    const count = before && at - before.at < TICKING_FOR_MS ? before.count : 0;
    // A page that is being built changes one node many times, and is not ticking.
    const isTick = document.readyState === 'complete' && at - (before?.at ?? 0) >= MIN_TICK_MS;
    if (at - inputAt > UNPROMPTED_MS && isTick) history.set(key, { at, count: count + 1 });
    return count >= 2;
  }

  function changed(): void {
    activity.changedAt = now();
  }

  for (const type of ['pointerdown', 'keydown'])
    context.listen(type, () => {
      inputAt = now();
    });
  context.when('changed', changed);
  context.when('mutations', (records) => {
    if (records.length > MAX_RECORDS || records.filter(({ target }) => !isTicking(nodes, target)).length > 0)
      changed();
  });
  context.when('busy', (key) => {
    if (keys.size > MAX_KEYS) keys.clear();
    if (!isTicking(keys, key)) activity.busyAt = now();
  });

  // Effects that leave the DOM as it is.
  for (const type of ['invalid', 'copy', 'play', 'pause', 'fullscreenchange']) context.listen(type, changed);
  context.listen('focusin', (_, element) => element.matches(':not(:hover)') && changed());
  context.listen('blur', (event) => event.target === event.currentTarget && changed());
  context.when('view', (view) => {
    const noting = (proceed: () => unknown): unknown => {
      changed();
      return proceed();
    };
    for (const key of ['alert', 'confirm', 'prompt', 'print', 'open'] as const)
      context.scope.hook(view, key, noting);
    // Scripts click a hidden link or file input to start a download or open a picker.
    context.scope.hook(view.HTMLElement.prototype, 'click', noting);
    context.scope.hook(view.Element.prototype, 'animate', noting);
    context.scope.on(view.navigation, 'navigate', changed);
    // Only secure pages have a clipboard.
    quietly(() => context.scope.hook(view.Clipboard.prototype, 'writeText', noting));
  });
  return activity;
}

interface Ticks {
  at: number;
  count: number;
}

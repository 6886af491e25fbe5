import { rootsIn } from '../composed-tree';
import { nextFrame, pause } from './pause';
import { watchTimers } from './watch-timers';

const QUIET_MS = 20;
/** Debounces and staged reveals stay below this; the timer that hides a toast lies above it. */
const SHORT_TIMER_MS = 800;
/** Before the page is said to have done nothing, it gets longer. */
const PATIENT_TIMER_MS = 2_000;
const RESTLESS_AFTER_MS = 1_000;

/** Nodes that never came to rest, such as a scripted animation. Waiting for them once is enough. */
const restless = new WeakSet<Node>();

export interface Activity {
  /** Resolves once the DOM has stopped changing and the page's short timers have fired. */
  quiet(patient: boolean): Promise<void>;
  stop(): void;
}

/** Start this before the input, so that it sees what the handlers set going. */
export function watchActivity(): Activity {
  const timers = watchTimers();
  const changed = new Set<Node>();
  const observer = new MutationObserver((records) => {
    for (const { target } of records) if (!restless.has(target)) changed.add(target);
  });
  for (const root of rootsIn(document))
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });

  return {
    async quiet(patient) {
      const timerMs = patient ? PATIENT_TIMER_MS : SHORT_TIMER_MS;
      const deadline = performance.now() + timerMs + RESTLESS_AFTER_MS - SHORT_TIMER_MS;
      for (let busy = true; busy; ) {
        const waiting = timers.pending(timerMs);
        changed.clear();
        await Promise.all([nextFrame(), pause(QUIET_MS)]);
        busy = waiting || changed.size > 0 || timers.pending(timerMs);
        if (performance.now() < deadline) continue;
        for (const node of changed) restless.add(node);
        return;
      }
    },
    stop() {
      observer.disconnect();
      timers.stop();
    },
  };
}

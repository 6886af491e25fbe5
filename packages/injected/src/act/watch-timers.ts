/** Stack lines of the page's own scripts. peek's have no URL, or an extension's. */
const PAGE_SCRIPT = /\b(?:https?|file|blob|webpack[\w-]*):/;

export interface Timers {
  /** Whether a timer that was set for at most `delayMs` is still to fire. */
  pending(delayMs: number): boolean;
  stop(): void;
}

/**
 * Notes the timers that the page sets while an action runs. A debounced request leaves no other sign,
 * and knowing of it spares every other action a fixed wait.
 */
export function watchTimers(): Timers {
  const { setTimeout: set, clearTimeout: clear } = window;
  const timers = new Map<number, { site: string; delay: number; due: number }>();
  const dueBySite = new Map<string, number>();
  let watching = true;

  const note = (id: number, delay: number, stack = ''): void => {
    const callers = stack.split('\n').slice(2, 6);
    if (!PAGE_SCRIPT.test(callers[0] ?? '')) return;
    const site = callers.join();
    // A line that sets its timer again once it has fired is polling, and will never be done.
    if ((dueBySite.get(site) ?? Infinity) <= performance.now()) return;
    const due = performance.now() + delay;
    dueBySite.set(site, due - 1);
    timers.set(id, { site, delay, due });
  };
  const wrappers = {
    setTimeout: new Proxy(set, {
      apply(target, _self, args) {
        const id = Reflect.apply(target, window, args);
        if (watching) note(id, Number(args[1]) || 0, new Error().stack);
        return id;
      },
    }),
    clearTimeout: new Proxy(clear, {
      apply(target, _self, args) {
        const timer = timers.get(args[0]);
        if (timer && timer.due > performance.now()) dueBySite.delete(timer.site);
        timers.delete(args[0]);
        return Reflect.apply(target, window, args);
      },
    }),
  };
  Object.assign(window, wrappers);

  return {
    pending: (delayMs) =>
      [...timers.values()].some(({ delay, due }) => delay <= delayMs && due > performance.now()),
    stop() {
      watching = false;
      if (window.setTimeout === wrappers.setTimeout) window.setTimeout = set;
      if (window.clearTimeout === wrappers.clearTimeout) window.clearTimeout = clear;
    },
  };
}

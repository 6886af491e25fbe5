/** Taken before the page runs: fake timers must not stop the recorder, nor its timers wake a framework's zone. */

export const now = Date.now;
export const later = globalThis.setTimeout.bind(globalThis) as (work: () => void, ms: number) => number;
export const cancel = globalThis.clearTimeout.bind(globalThis) as (timer: number | undefined) => void;
export const soon = globalThis.queueMicrotask.bind(globalThis);
export const whenIdle = globalThis.requestIdleCallback.bind(globalThis);
export const { addEventListener: addListener } = EventTarget.prototype;
export const { stringify } = JSON;

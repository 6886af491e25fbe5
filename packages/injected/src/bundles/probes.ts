import { INSERTED, PROBE_BINDING, PROBES, UNCAUGHT_SITE } from '@peek/protocol/probe-log';
import { addListener, stringify } from '../recorder/natives';
import { dropOldest, note, notes, probes, renewAllowance } from '../trace/probes';
import { readNotes } from '../trace/read-notes';

export { describeElement } from '../trace/describe-element';
export { snapshotOf } from '../trace/read-notes';

/** The page's side of a probed run. It starts with each document. */

Object.defineProperty(globalThis, PROBES, { value: probes });

const listen = <E extends Event>(type: string, listener: (event: E) => void): void =>
  addListener.call(globalThis, type, listener as EventListener, true);
for (const type of ['pointerdown', 'keydown', 'input']) listen(type, renewAllowance);
listen<ErrorEvent>('error', ({ error }) => error && note(0, UNCAUGHT_SITE, error));
listen<PromiseRejectionEvent>('unhandledrejection', ({ reason }) => note(0, UNCAUGHT_SITE, reason));
listen('pagehide', () => {
  Reflect.get(globalThis, PROBE_BINDING)?.(read());
  dropOldest(notes.sites.length);
  notes.hits.length = notes.dropped = 0;
  notes.marks = [[0, -1]];
  notes.hitCounts.clear();
});

// The recorder tells by an inline script's text whether the code has changed.
const text = Object.getOwnPropertyDescriptor(HTMLScriptElement.prototype, 'text');
Object.defineProperty(HTMLScriptElement.prototype, 'text', {
  get() {
    const [first, ...parts] = String(text?.get?.call(this)).split(INSERTED[0]);
    return first + parts.map((part) => part.slice(part.indexOf(INSERTED[1]) + INSERTED[1].length)).join('');
  },
});

/** A step begins. */
export function mark(step: number): void {
  notes.marks.push([notes.sites.length, step]);
  notes.counts.clear();
  renewAllowance();
}

/** As JSON, which crosses far quicker than as many values. */
export function read(): string {
  return stringify(readNotes());
}

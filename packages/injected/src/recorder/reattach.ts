import { SESSION_IDLE_MS } from '@peek/protocol/session-idle';
import type { Context } from './context';
import { now } from './natives';

/** The events that come first in each kind of action, before the page has answered it. */
const INPUTS = [
  'pointerover',
  'pointermove',
  'pointerdown',
  'wheel',
  'keydown',
  'beforeinput',
  'input',
  'click',
  'dragenter',
];
/** An action is dated from its first event, a moment before the entries that it leads to. */
const LEAD_MS = 500;
/** The worker hears of an input later than the page does, by when the session may have run out. */
const IDLE_MARGIN_MS = 60_000;

export interface Reattacher {
  /** The session has ended. Nothing is sent until there is something to record. */
  expire(): void;
  /** The entries from `from` on are in a session that lacks this page's load. */
  reattach(from: number): void;
}

/**
 * Gives the load and a snapshot to the next session of a page that has outlived one. The recorder runs on, so node
 * ids, an edit under way and the secrets that it knows all hold. Call it before anything else listens for input.
 */
export function trackSessionEnd(context: Context): Reattacher {
  let expired = false;
  let attachedAt = now();
  /** The latest run of inputs with no pause in it. */
  const inputs = { from: 0, to: 0 };

  function attach(from: number): void {
    const ts = from - LEAD_MS;
    context.tell('reattach', { ts, actedAt: inputs.to >= ts ? Math.max(ts, inputs.from) : Infinity });
    attachedAt = now();
    expired = false;
    context.outbox.send();
  }

  for (const type of INPUTS)
    context.listen(type, () => {
      // A sleeping machine runs no timers, so the worker's word can come too late.
      const silent = now() - Math.max(context.outbox.sentAt, attachedAt) > SESSION_IDLE_MS - IDLE_MARGIN_MS;
      if (expired || silent) attach(now());
      if (type === 'pointerover' || type === 'pointermove') return;
      if (now() - inputs.to > LEAD_MS) inputs.from = now();
      inputs.to = now();
    });
  context.when('restore', () => {
    attachedAt = now();
  });

  return {
    expire() {
      expired = true;
    },
    reattach(from) {
      expired = false;
      // A clock that was set back leaves the last load in the future.
      if (from > attachedAt || attachedAt > now()) attach(from);
    },
  };
}

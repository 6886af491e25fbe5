import { clip } from '@peek/protocol/text';
import type { Checkpoints } from './checkpoints';
import type { Exchange } from './exchanges';
import { mayComplain, steady } from './page-text';

/** A write that was answered with a success status, and yet turned down: its reply has changed, and the page has a new alert. */
export function findRefusal(recorded: Checkpoints, run: Exchange[], alerts: string[]): string | undefined {
  const known = new Set(recorded.alerts.map(steady));
  const alert = alerts.find((text) => mayComplain(text) && !known.has(steady(text)));
  for (const { endpoint, write, status, received, type } of run) {
    const was = write ? recorded.exchanges.findLast((exchange) => exchange.endpoint === endpoint) : undefined;
    if (!was) continue;
    // The reply to a form is the page that follows.
    const changed =
      type === 'document' || status !== was.status || steady(received ?? '') !== steady(was.received ?? '');
    if (changed && alert)
      return `${endpoint} ${status}, and the page says ${JSON.stringify(clip(alert, 150))}`;
  }
  return undefined;
}

import type { Row, TimeWindow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import type { Change } from '../history/changes-of';
import { domHistory } from '../history/dom-history';

const LOOK_BACK_MS = 5_000;

/** What a page does when left alone, such as a clock or polling, which is no effect of an action. */
export class Ambience {
  private readonly habits = new Set<string>();

  /** `idle` is a stretch in which nobody acted. What happened twice in it is a habit. */
  learn(recording: Recording, idle: Required<TimeWindow>): void {
    const window = { from: Math.max(idle.from, idle.to - LOOK_BACK_MS), to: idle.to };
    if (window.to <= window.from) return;
    const firstSeen = new Map<string, number>();
    const requests = recording.rows('request', { ...window, tags: ['fetch', 'xhr', 'ping'] });
    const seen = [...domHistory(recording, window).changes, ...requests];
    // A page that is being built repeats itself too, but in a burst.
    const recent = (ts: number, first: number) => ts - first >= 200 && window.to - ts <= 2 * (ts - first);
    for (const event of seen) {
      const key = keyOf(event);
      if (!firstSeen.has(key)) firstSeen.set(key, event.ts);
      else if (recent(event.ts, firstSeen.get(key) ?? event.ts)) this.habits.add(key);
    }
  }

  explains(event: Change | Row<'request'>): boolean {
    return this.habits.has(keyOf(event));
  }
}

function keyOf(event: Change | Row<'request'>): string {
  if ('url' in event) return `${event.method} ${event.url.replace(/\?.*/s, '')}`;
  const { type, element, attribute, text } = event;
  const isNew = type === 'added' || type === 'removed';
  // Each redrawn node has a new ref, so it is known by its looks.
  const looks = [element.role, element.tag, element.classes, text?.replace(/\d+/g, '')];
  return [type, ...(isNew ? looks : [element.ref, attribute])].join();
}

import { editOf, SOURCE } from '@peek/analysis/dom/rrweb-codes';
import { sharedEvents } from '@peek/analysis/dom/shared-events';
import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';

/** A request or a change that comes after a longer lull is not taken to follow from a step. */
const REQUEST_REACH_MS = 2_000;
const CHANGE_REACH_MS = 1_000;
/** Playwright's own checks before an action outlast this. */
const PROMPT_MS = 150;
/** It sends keys at once, also into a menu that is still closing. */
const PROMPT_FOR_KEYS_MS = 70;
const MARGIN_MS = 100;
const PENDING_REACH_MS = 10_000;
const AWAITED = ['document', 'script', 'fetch', 'xhr'];
const SENDING = ['document', 'fetch', 'xhr', 'ping'];

/** What the page did between one step and the next. */
export interface Aftermath {
  requests: Row<'request'>[];
  sent: boolean;
  changedAt?: number;
  /** Nothing was asked for that a page's load event would not wait for. */
  onlyLoaded: boolean;
  /** Set where the person went on only after requests or late changes. */
  settleMs?: number;
}

/** Reads the aftermath of steps, which must come in order. */
export class AftermathReader {
  private edits = new Map<number, { ts: number; typed: boolean }[]>();

  constructor(private readonly recording: Recording) {}

  between(from: number, until: number, { typing = false, keysFollow = false } = {}): Aftermath {
    const { recording } = this;
    const window = { from, to: Math.max(from, until - 1) };
    const requests = recording.rows('request', { ...window, tags: AWAITED });
    const edits = this.editsIn(from, typing ? window.to : Math.min(window.to, from + CHANGE_REACH_MS));
    const end = (typing && edits.findLast(({ typed }) => typed)?.ts) || from;
    const changes = edits.filter(({ ts, typed }) => !typed && ts <= end + CHANGE_REACH_MS);

    let [busyUntil, lull, awaited] = [end, 0, false];
    for (const request of requests.filter((request) => endOf(request) <= until)) {
      const gap = Math.max(0, request.ts - busyUntil);
      if (lull + gap > REQUEST_REACH_MS) break;
      [busyUntil, lull, awaited] = [Math.max(busyUntil, endOf(request)), lull + gap, true];
    }
    const lateMs = lull + Math.max(0, (changes.at(-1)?.ts ?? 0) - busyUntil);
    return {
      requests,
      sent:
        recording.count('request', { ...window, tags: SENDING }) > 0 ||
        recording.rows('message', window).some(({ direction }) => direction === 'sent'),
      changedAt: changes[0]?.ts,
      onlyLoaded: isPlainLoad(requests),
      settleMs:
        awaited || lateMs > (keysFollow ? PROMPT_FOR_KEYS_MS : PROMPT_MS)
          ? roundUp(lateMs + MARGIN_MS)
          : undefined,
    };
  }

  /** The calls that were open at `ts`, and were answered later. */
  openAt(ts: number): Row<'request'>[] {
    return this.recording
      .rows('request', { from: ts - PENDING_REACH_MS, to: ts - 1, tags: ['fetch', 'xhr'] })
      .filter((request) => endOf(request) > ts && Number.isFinite(endOf(request)) && !request.aborted);
  }

  private editsIn(from: number, to: number): { ts: number; typed: boolean }[] {
    const { recording, edits: earlier } = this;
    this.edits = new Map();
    recording.consistently(() => {
      for (const chunk of recording.chunks({ from, to }).filter(({ snapshot }) => !snapshot)) {
        const read = () =>
          sharedEvents(recording, chunk).flatMap((event) => {
            const edit = editOf(event);
            return edit ? [{ ts: event.timestamp, typed: edit.source === SOURCE.input }] : [];
          });
        this.edits.set(chunk.n, earlier.get(chunk.n) ?? read());
      }
    });
    return [...this.edits.values()]
      .flat()
      .filter(({ ts }) => ts >= from && ts <= to)
      .sort((a, b) => a.ts - b.ts);
  }
}

function isPlainLoad(requests: Row<'request'>[]): boolean {
  const firstScriptEnd = Math.min(...requests.filter(({ type }) => type === 'script').map(endOf));
  return requests.every(({ type, ts }) => type === 'document' || (type === 'script' && ts <= firstScriptEnd));
}

export function endOf({ ts, durationMs }: Row<'request'>): number {
  return ts + (durationMs ?? Number.POSITIVE_INFINITY);
}

export function roundUp(ms: number): number {
  return Math.ceil(ms / 100) * 100;
}

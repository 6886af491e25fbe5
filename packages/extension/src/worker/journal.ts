import { concealEntry } from '@peek/protocol/conceal/conceal-entry';
import type { Entry } from '@peek/protocol/entries';
import { SESSION_IDLE_MS } from '@peek/protocol/session-idle';
import type { Disk } from './disk';
import type { Outbox } from './outbox';
import { Signal } from './signal';
import { count, newSession, type Place, pauseGap, type TabSession } from './tab-session';
import { TypedMemory } from './typed/typed-memory';

const MAX_BACKLOG_CHARS = 64_000_000;
const CLOCK_SLACK_MS = 1_000;
/** A closed tab's last packets can arrive after the news of its closing. */
const CLOSING_MS = 60_000;
const COMMIT_DELAY_MS = 10;

/** Keeps a session per tab and origin, and turns what is added to them into numbered batches. */
export class Journal {
  /** The session lacks a stretch, so its documents must start again with a snapshot. */
  readonly interrupted = new Signal<TabSession>();
  readonly ended = new Signal<TabSession>();
  readonly typed = new TypedMemory();
  private readonly sessions = new Set<TabSession>();
  private readonly pending = new Map<TabSession, Entry[]>();
  private pendingSize = 0;
  private lastCommit = Promise.resolve();
  private nextCommit: Promise<void> | undefined;

  constructor(
    private readonly disk: Disk,
    private readonly outbox: Outbox,
  ) {
    outbox.changed.on(() => this.resumeIfRoom());
  }

  async load(): Promise<void> {
    await this.typed.load();
    for (const session of await this.disk.read<TabSession>('sessions')) this.sessions.add(session);
  }

  get backlog(): number {
    return this.outbox.size + this.pendingSize;
  }

  open(): TabSession[] {
    return [...this.sessions].filter((session) => !session.closedAt);
  }

  find({ tabId, origin }: Place): TabSession | undefined {
    return this.sessions.values().find((session) => session.tabId === tabId && session.origin === origin);
  }

  /** The session that takes what happens there now. */
  sessionAt(place: Place): TabSession {
    const known = this.find(place);
    if (known && !isIdle(known)) return known;
    if (known) this.end(known);
    const session = newSession(place);
    this.sessions.add(session);
    return session;
  }

  append(session: TabSession, entries: Entry[], size = JSON.stringify(entries).length): void {
    if (entries.length === 0 || !this.sessions.has(session)) return;
    session.lastAt = Date.now();
    if (session.lostSince || this.backlog + size > MAX_BACKLOG_CHARS) {
      session.lostSince ??= entries.reduce((first, entry) => Math.min(first, entry.ts), session.lastAt);
      this.stage(session, []);
      return;
    }
    count(session, entries);
    this.pendingSize += size;
    this.stage(session, entries);
  }

  closeTab(tabId: number): void {
    for (const session of this.open().filter((open) => open.tabId === tabId)) {
      session.closedAt = Date.now();
      this.resume(session);
      this.stage(session, []);
    }
  }

  pause(session: TabSession, origin: string): void {
    session.pauses = { [origin]: Date.now(), ...session.pauses };
    this.stage(session, []);
  }

  /** Lists one site's pause as a gap, or every one. */
  resume(session: TabSession, only?: string): void {
    for (const [origin, since] of Object.entries(session.pauses ?? {})) {
      if (only && origin !== only) continue;
      delete session.pauses?.[origin];
      this.stage(session, [pauseGap(since, session.closedAt ?? Date.now(), origin !== session.origin)]);
    }
  }

  end(session: TabSession): void {
    this.resume(session);
    this.reportLoss(session);
    this.sessions.delete(session);
    this.stage(session, []);
    this.ended.emit(session);
  }

  /** Ends a session whose tab went down with the browser, and with it whatever the page still held. */
  abandon(session: TabSession): void {
    const ts = session.lastAt + 1;
    const reason =
      'the browser or the extension stopped with this tab open, so its last moments may be missing';
    if (session.seq > 0) this.stage(session, [{ kind: 'gap', ts, to: ts, missing: 'all', reason }]);
    this.end(session);
  }

  /** Ends the sessions that are idle, and forgets those whose tab closed a while ago. */
  sweep(): void {
    for (const session of this.sessions)
      if (isIdle(session) || Date.now() - (session.closedAt ?? Infinity) > CLOSING_MS) this.end(session);
  }

  /** Resolves once all that was added so far is on the extension's disk. */
  commit(): Promise<void> {
    this.nextCommit ??= this.lastCommit.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, COMMIT_DELAY_MS));
      await this.disk.commit(() => this.cutBatches());
      this.outbox.release();
    });
    this.lastCommit = this.nextCommit;
    return this.nextCommit;
  }

  private stage(session: TabSession, entries: Entry[]): void {
    const staged = this.pending.get(session) ?? [];
    for (const entry of entries) staged.push(entry);
    this.pending.set(session, staged);
    this.commit();
  }

  private cutBatches(): void {
    this.nextCommit = undefined;
    for (const [session, staged] of this.pending) {
      // As late as can be: the browser may tell of a request before the page tells what was typed for it.
      const concealer = this.typed.at(session);
      const entries = staged.map((entry) => concealEntry(entry, concealer));
      const { id, origin, closedAt } = session;
      if (entries.length > 0)
        this.outbox.add({ type: 'batch', session: { id, origin }, seq: ++session.seq, entries });
      const kept = this.sessions.has(session);
      if (closedAt || !kept) this.outbox.add({ type: 'end', sessionId: id, ts: closedAt });
      if (kept) this.disk.put('sessions', id, session);
      else this.disk.delete('sessions', id);
    }
    this.pending.clear();
    this.pendingSize = 0;
  }

  private resumeIfRoom(): void {
    if (this.backlog > MAX_BACKLOG_CHARS / 4) return;
    for (const session of this.sessions) if (this.reportLoss(session)) this.interrupted.emit(session);
  }

  private reportLoss(session: TabSession): boolean {
    const ts = session.lostSince;
    if (!ts) return false;
    session.lostSince = undefined;
    const reason = "the extension's backlog was full while the host was not storing";
    this.stage(session, [{ kind: 'gap', ts, to: session.closedAt ?? Date.now(), missing: 'all', reason }]);
    return true;
  }
}

/** A session is read in the order of its times, so it cannot go on once the clock has been set back either. */
function isIdle(session: TabSession): boolean {
  const silentMs = Date.now() - session.lastAt;
  return silentMs > SESSION_IDLE_MS || silentMs < -CLOCK_SLACK_MS;
}

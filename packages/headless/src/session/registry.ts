import { PeekError } from '@peek/protocol/errors';
import type { SessionInfo } from '@peek/protocol/rows';
import type { SessionQuery } from '@peek/store/sessions';
import type { CallLog } from './call-log';
import { type Ending, sessionGone } from './ending';
import { sessionLimits } from './limits';
import type { HeadlessSession, SessionOptions } from './session';

const REMEMBERED_ENDINGS = 500;
const ENDINGS_WITH_PICTURES = 5;
const WITHDRAWAL_POLL_MS = 1_000;

export interface OpenOptions extends SessionOptions {
  /** The id of the recording whose content it repeats. It goes once that is deleted, or closed to agents. */
  derivedFrom?: string;
}

/** Whether the recording that a session came from has been deleted or closed since. */
type IsWithdrawn = () => boolean;

/** The headless sessions that agents can name, within the limits on their number and idle time. */
export class SessionRegistry {
  /** In the order of their last use. */
  protected readonly running = new Map<string, { session: HeadlessSession; expiry: NodeJS.Timeout }>();
  private readonly gone = new Map<string, { ending: Ending; log?: CallLog }>();
  /** For the derived sessions that run, or have left a log. */
  private readonly sources = new Map<string, IsWithdrawn>();

  constructor(private readonly watchRecording?: (id: string) => IsWithdrawn) {}

  /** A session on a blank page. */
  async open({ derivedFrom, ...options }: OpenOptions = {}): Promise<HeadlessSession> {
    const isWithdrawn = derivedFrom === undefined ? undefined : this.sourceOf(derivedFrom);
    const limits = sessionLimits();
    const { HeadlessSession } = await import('./session');
    const adopt = (session: HeadlessSession): void => {
      const expire = (): void => void (session.busy ? this.touch(session.id) : session.close('expired'));
      const expiry = setTimeout(expire, limits.idleSeconds * 1000).unref();
      this.running.set(session.id, { session, expiry });
      session.onEnd((ending) => this.retire(session, ending));
      if (isWithdrawn) this.derive(session, isWithdrawn);
      for (const extra of this.surplus(limits.maxSessions)) void extra.close('evicted');
    };
    const session = await HeadlessSession.open({ ...options, onPopup: adopt });
    adopt(session);
    return session;
  }

  /** The running session of that id, which counts as use. Throws if it is gone; undefined if it never was one. */
  find(id: string | undefined): HeadlessSession | undefined {
    if (id === undefined) return undefined;
    this.dropIfWithdrawn(id);
    const gone = this.gone.get(id);
    if (gone) throw sessionGone(id, gone.ending);
    this.touch(id);
    return this.running.get(id)?.session;
  }

  get(id: string): HeadlessSession {
    const session = this.find(id);
    if (session) return session;
    throw new PeekError(
      'unknown_session',
      `There is no headless session "${id}".`,
      'Use the id that open_session gave, or open a session.',
    );
  }

  touch(id: string): void {
    const known = this.running.get(id);
    if (!known) return;
    known.expiry.refresh();
    this.running.delete(id);
    this.running.set(id, known);
  }

  /** A session's log outlives it. */
  logOf(id: string): CallLog | undefined {
    this.dropIfWithdrawn(id);
    return this.running.get(id)?.session.log ?? this.gone.get(id)?.log;
  }

  loggedIds(): string[] {
    return [...this.gone.keys(), ...this.running.keys()].filter((id) => this.logOf(id));
  }

  /** Looking does not count as using it. */
  sessionOf(id: string): HeadlessSession | undefined {
    this.dropIfWithdrawn(id);
    return this.running.get(id)?.session;
  }

  list(): HeadlessSession[] {
    for (const id of this.running.keys()) this.dropIfWithdrawn(id);
    return [...this.running.values()].map(({ session }) => session);
  }

  /** Listing a session does not count as using it. */
  async search(query: SessionQuery): Promise<SessionInfo[]> {
    await Promise.all(this.list().map(({ recorder }) => recorder.flush()));
    return this.list().flatMap(({ recorder }) => recorder.store.search(query));
  }

  /** Those that must go, once a session has been added. */
  protected surplus(maxSessions: number): HeadlessSession[] {
    return this.list().slice(0, -maxSessions);
  }

  /** A rerun of a rerun has the first one's source, and one of an agent's own session has none. */
  private sourceOf(id: string): IsWithdrawn | undefined {
    if (this.gone.get(id)?.ending === 'withdrawn') return () => true;
    return this.running.has(id) || this.gone.has(id) ? this.sources.get(id) : this.watchRecording?.(id);
  }

  /** Each look at a session checks first. The timer closes the page of one that nobody looks at. */
  private derive(session: HeadlessSession, isWithdrawn: IsWithdrawn): void {
    this.sources.set(session.id, isWithdrawn);
    const poll = setInterval(() => this.dropIfWithdrawn(session.id), WITHDRAWAL_POLL_MS).unref();
    session.onEnd(() => clearInterval(poll));
  }

  private dropIfWithdrawn(id: string): void {
    if (!this.sources.get(id)?.()) return;
    this.sources.delete(id);
    void this.running.get(id)?.session.close('withdrawn');
    this.gone.set(id, { ending: 'withdrawn' });
  }

  private retire({ id, log }: HeadlessSession, ending: Ending): void {
    clearTimeout(this.running.get(id)?.expiry);
    this.running.delete(id);
    this.gone.set(id, { ending, log });
    [...this.gone.values()].at(-ENDINGS_WITH_PICTURES - 1)?.log?.dropPictures();
    for (const old of [...this.gone.keys()].slice(0, -REMEMBERED_ENDINGS)) {
      this.gone.delete(old);
      this.sources.delete(old);
    }
  }
}

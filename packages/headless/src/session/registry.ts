import { PeekError } from '@peek/protocol/errors';
import type { SessionInfo } from '@peek/protocol/rows';
import type { SessionQuery } from '@peek/store/sessions';
import type { CallLog } from './call-log';
import { type Ending, sessionGone } from './ending';
import { sessionLimits } from './limits';
import type { HeadlessSession, SessionOptions } from './session';

const REMEMBERED_ENDINGS = 500;
const ENDINGS_WITH_PICTURES = 5;

/** The headless sessions that agents can name, within the limits on their number and idle time. */
export class SessionRegistry {
  /** In the order of their last use. */
  protected readonly running = new Map<string, { session: HeadlessSession; expiry: NodeJS.Timeout }>();
  private readonly gone = new Map<string, { ending: Ending; log: CallLog }>();

  /** A session on a blank page. */
  async open(options: SessionOptions = {}): Promise<HeadlessSession> {
    const limits = sessionLimits();
    const { HeadlessSession } = await import('./session');
    const adopt = (session: HeadlessSession): void => {
      const expire = (): void => void (session.busy ? this.touch(session.id) : session.close('expired'));
      const expiry = setTimeout(expire, limits.idleSeconds * 1000).unref();
      this.running.set(session.id, { session, expiry });
      session.onEnd((ending) => this.retire(session, ending));
      for (const extra of this.surplus(limits.maxSessions)) void extra.close('evicted');
    };
    const session = await HeadlessSession.open({ ...options, onPopup: adopt });
    adopt(session);
    return session;
  }

  /** The running session of that id, which counts as use. Throws if it is gone; undefined if it never was one. */
  find(id: string | undefined): HeadlessSession | undefined {
    if (id === undefined) return undefined;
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
    return this.running.get(id)?.session.log ?? this.gone.get(id)?.log;
  }

  loggedIds(): string[] {
    return [...this.gone.keys(), ...this.running.keys()];
  }

  /** Looking does not count as using it. */
  sessionOf(id: string): HeadlessSession | undefined {
    return this.running.get(id)?.session;
  }

  list(): HeadlessSession[] {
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

  private retire({ id, log }: HeadlessSession, ending: Ending): void {
    clearTimeout(this.running.get(id)?.expiry);
    this.running.delete(id);
    this.gone.set(id, { ending, log });
    [...this.gone.values()].at(-ENDINGS_WITH_PICTURES - 1)?.log.dropPictures();
    for (const old of [...this.gone.keys()].slice(0, -REMEMBERED_ENDINGS)) this.gone.delete(old);
  }
}

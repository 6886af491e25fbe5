import { sessionLimits } from '@peek/headless/session/limits';
import { type OpenOptions, SessionRegistry } from '@peek/headless/session/registry';
import type { HeadlessSession } from '@peek/headless/session/session';
import { PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';

/** The sessions of many clients. None can be found but by its id, and none is closed to make room for another. */
export class SharedSessions extends SessionRegistry {
  private opening = 0;

  override async open(options?: OpenOptions): Promise<HeadlessSession> {
    const { maxSessions } = sessionLimits();
    if (this.running.size + this.opening >= maxSessions)
      throw new PeekError(
        'too_many_sessions',
        `This server is at its limit of ${plural(maxSessions, 'session')} (PEEK_MAX_SESSIONS).`,
        'Close one of yours with close_session, or try again shortly.',
      );
    this.opening++;
    return super.open(options).finally(() => this.opening--);
  }

  override list(): never {
    throw new PeekError(
      'not_offered',
      'A shared server lists no sessions.',
      'Pass the sessionId that open_session gave.',
    );
  }

  override loggedIds(): never {
    return this.list();
  }

  /** A popup can come when the server is full. */
  protected override surplus(maxSessions: number): HeadlessSession[] {
    return [...this.running.values()].slice(maxSessions).map(({ session }) => session);
  }
}

import { sessionLimits } from '@peek/headless/session/limits';
import { PeekError } from '@peek/protocol/errors';
import { RunningAudits } from '../audit/running-audits';
import { Services } from '../services';
import { MemoryReports } from './memory-reports';
import { SharedSessions } from './shared-sessions';

/** What the clients of `peek serve` share: all in memory, and each thing reached only by its own id. */
export class SharedServices extends Services {
  override readonly headless = new SharedSessions();
  override readonly reports = new MemoryReports(sessionLimits().idleSeconds);
  override readonly audits = new RunningAudits(false);

  /** A tool asks for the recordings when it was given no headless session that this server knows. */
  override db(): never {
    throw new PeekError(
      'unknown_session',
      'This server has no such session, and no recordings to fall back on.',
      'Pass the sessionId that open_session gave, or a url where the tool takes one. A session lives on the replica that opened it.',
    );
  }
}

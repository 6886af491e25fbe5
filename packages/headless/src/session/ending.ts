import { PeekError } from '@peek/protocol/errors';

export type Ending = 'closed' | 'expired' | 'evicted' | 'crashed' | 'withdrawn';

const STORIES: Record<Ending, string> = {
  closed: 'was closed',
  expired: 'expired, having been idle for longer than PEEK_SESSION_IDLE_SECONDS',
  evicted: 'was evicted as the least recently used, to keep within PEEK_MAX_SESSIONS',
  crashed: 'crashed: its page or its browser died',
  withdrawn: 'was closed, since the user deleted the recording that it came from, or turned its site off',
};

export function sessionGone(id: string, ending: Ending): PeekError {
  return new PeekError(
    `session_${ending}`,
    `Session ${id} ${STORIES[ending]}.`,
    'Start a new one with open_session.',
  );
}

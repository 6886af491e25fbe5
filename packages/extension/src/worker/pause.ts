import { auditDraft } from '@peek/protocol/audit-draft';
import { PeekError } from '@peek/protocol/errors';
import type { CallParams } from '@peek/protocol/extension-calls';
import type { Worker } from './worker';

/** Brings a site's sessions, and the agents acting in them, in line with its pause switch. */
export function followPause({ settings, journal, turns }: Worker, origin: string): void {
  const { paused } = settings.of(origin);
  for (const session of journal.open().filter((open) => open.origin === origin)) {
    if (paused) journal.pause(session);
    else journal.resume(session);
  }
  if (paused) turns.end((place) => place.origin === origin, pausedDenial());
}

/** What an action did is read from the recording, so during a pause every one would seem to do nothing. */
export async function refuseWhilePaused(
  { journal, consent }: Worker,
  { actions, ...asker }: CallParams<'take-turn'>,
): Promise<void> {
  const session = journal.open().find(({ id }) => id === asker.sessionId);
  if (!session?.pausedSince) return;
  await consent.audit.decision(session.tabId, auditDraft('action', asker, session.origin, actions), () =>
    Promise.reject(pausedDenial()),
  );
}

function pausedDenial(): PeekError {
  return new PeekError(
    'paused',
    'The user has paused recording on this site.',
    "Ask the user to press Resume in peek's side panel.",
    { status: 'denied' },
  );
}

import { confirm } from '@clack/prompts';
import { tellDeleted } from '@peek/host/tell-deleted';
import { PeekError } from '@peek/protocol/errors';
import type { SessionInfo } from '@peek/protocol/rows';
import { plural } from '@peek/protocol/text';
import { type Db, openDb } from '@peek/store/db';
import { deleteSessions, listSessions, openRecording } from '@peek/store/sessions';
import { answer, canAsk, cancelled } from '../ask';
import { type OutputOptions, print, progress } from '../output';
import { sessionTable } from './session-table';

export interface DeleteOptions extends OutputOptions {
  all?: boolean;
  yes?: boolean;
}

export async function deleteRecordings(ids: string[], options: DeleteOptions): Promise<void> {
  if (Boolean(options.all) === ids.length > 0 || ids.includes(''))
    throw new PeekError(
      'invalid_argument',
      'Give either ids or --all.',
      '`peek sessions list` shows the ids.',
    );
  const db = openDb();
  try {
    const sessions = options.all ? listSessions(db, { asOwner: true }) : sessionsNamed(db, ids);
    const count = plural(sessions.length, 'recording');
    if (!options.yes && sessions.length > 0) {
      progress(sessionTable(sessions));
      if (!canAsk(options))
        throw new PeekError(
          'needs_confirmation',
          'Nothing was deleted, since there is no terminal to ask in.',
          `Add --yes to delete ${count}.`,
        );
      if (!answer(await confirm({ message: `Delete ${count} for good?`, initialValue: false })))
        throw cancelled();
    }
    const deleted = sessions.map(({ id }) => id);
    deleteSessions(db, deleted);
    await tellDeleted(db, sessions);
    const stillOpen = sessions.some(({ live }) => live)
      ? ' A tab that is still open goes on being recorded.'
      : '';
    const summary = `Deleted ${count}.${stillOpen}`;
    print(options, { summary, deleted }, () => summary);
  } finally {
    db.close();
  }
}

/** Every id is looked up before any is deleted, so that a mistyped one deletes nothing. */
function sessionsNamed(db: Db, ids: string[]): SessionInfo[] {
  const found = ids.map((id) => openRecording(db, id, { asOwner: true }).info);
  return [...new Map(found.map((session) => [session.id, session])).values()];
}

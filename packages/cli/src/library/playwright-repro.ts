import { generateTest, type ReproOptions } from '@peek/repro/test-code/generate-test';
import { type Db, openDb } from '@peek/store/db';
import { openRecording } from '@peek/store/sessions';

export interface PlaywrightReproOptions extends ReproOptions {
  /** Defaults to the database under `PEEK_HOME`. */
  db?: Db;
}

/**
 * The source of a `@playwright/test` file that fails while a session's bug happens. Nothing is run, and the
 * network is live unless `network` says otherwise. `sessionId` may be a unique prefix, or `latest`.
 */
export function generatePlaywrightRepro(
  sessionId: string,
  { db, ...options }: PlaywrightReproOptions = {},
): string {
  const store = db ?? openDb({ readonly: true });
  try {
    return generateTest(openRecording(store, sessionId), { ...options, network: options.network ?? 'live' });
  } finally {
    if (!db) store.close();
  }
}

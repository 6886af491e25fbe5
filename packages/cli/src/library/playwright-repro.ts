import {
  generatePlaywrightRepro as generate,
  type ReproOptions,
} from '@peek/analysis/test-code/generate-playwright-repro';
import { type Db, openDb } from '@peek/store/db';
import { openRecording } from '@peek/store/sessions';

export interface PlaywrightReproOptions extends ReproOptions {
  /** Defaults to the database under `PEEK_HOME`. */
  db?: Db;
}

/**
 * The source of a `@playwright/test` file that fails while a session's last error, or `errorId`, happens.
 * Nothing is run. `sessionId` may be a unique prefix, or `latest`.
 */
export function generatePlaywrightRepro(
  sessionId: string,
  { db, ...options }: PlaywrightReproOptions = {},
): string {
  const store = db ?? openDb({ readonly: true });
  try {
    return generate(openRecording(store, sessionId), options);
  } finally {
    if (!db) store.close();
  }
}

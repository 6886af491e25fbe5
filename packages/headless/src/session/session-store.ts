import { randomBytes } from 'node:crypto';
import { concealEntry } from '@peek/protocol/conceal/conceal-entry';
import { Concealer } from '@peek/protocol/conceal/concealer';
import { KnownSecrets, withSecret } from '@peek/protocol/conceal/known-secrets';
import type { Entry } from '@peek/protocol/entries';
import { webOrigin } from '@peek/protocol/origins';
import { isDistinctive } from '@peek/protocol/redact/mask';
import type { SessionInfo } from '@peek/protocol/rows';
import type { Typed } from '@peek/protocol/typed';
import { openDb } from '@peek/store/db';
import { ingest, setOrigin } from '@peek/store/ingest';
import type { Recording } from '@peek/store/recording';
import { listSessions, openRecording, type SessionQuery } from '@peek/store/sessions';

/** One headless session's recording, in a database of its own that never touches the disk. */
export class SessionStore {
  /** Unguessable, since holding it is all that a client needs to use the session. */
  readonly id = `h-${randomBytes(10).toString('hex')}`;
  private readonly db = openDb({ path: ':memory:' });
  private seq = 0;
  private secrets: Typed[] = [];
  /** Masks what was typed into secret fields, on any of the session's pages. */
  concealer = new Concealer(new KnownSecrets([]));

  constructor() {
    this.add([]);
  }

  /** Those that can be masked in any text. */
  get distinctiveSecrets(): string[] {
    return this.secrets.map(({ text }) => text).filter(isDistinctive);
  }

  remember(typed: Typed): void {
    this.secrets = withSecret(this.secrets, typed);
    this.concealer = new Concealer(new KnownSecrets(this.secrets.map(({ text }) => text)));
  }

  add(given: Entry[]): void {
    if (!this.db.open) return;
    const entries = given.map((entry) => concealEntry(entry, this.concealer));
    ingest(this.db, { session: { id: this.id, source: 'headless', origin: '' }, seq: ++this.seq, entries });
    // Unlike a tab's session, this one goes on when its page moves to another origin.
    for (const entry of entries)
      if (entry.kind === 'load' && entry.top) setOrigin(this.db, this.id, webOrigin(entry.url) ?? 'file://');
  }

  recording(): Recording {
    return openRecording(this.db, this.id);
  }

  /** Its listing, if it fits the query. */
  search(query: SessionQuery): SessionInfo[] {
    return listSessions(this.db, query);
  }

  close(): void {
    this.db.close();
  }
}

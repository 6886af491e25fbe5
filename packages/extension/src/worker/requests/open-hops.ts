import { concealEntry } from '@peek/protocol/conceal/conceal-entry';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Disk } from '../disk';
import type { Journal } from '../journal';
import type { TabSession } from '../tab-session';
import { type RequestEntry, recordedUrl } from './describe-request';

const MAX_OPEN = 10_000;
const UNSAVED = 'unsaved-requests:';
const unsavedSchema = z.object({ tabId: z.number(), origin: z.string(), ts: z.number() });

export interface Hop {
  requestId: string;
  session: TabSession;
  entry: RequestEntry;
  /** False for a request whose beginning no worker saw. */
  timed: boolean;
  /** The URLs that it was redirected from. */
  redirectedFrom: string[];
}

/** The requests that are under way, kept across the worker's restarts. Chrome tells of each step only once. */
export class OpenHops {
  private readonly hops = new LRUCache<string, Hop>({
    max: MAX_OPEN,
    noDisposeOnSet: true,
    dispose: (_hop, requestId) => this.disk.delete('requests', requestId),
  });
  private readonly awaitedCommits = new WeakMap<TabSession, Promise<void>>();

  constructor(
    private readonly disk: Disk,
    private readonly journal: Journal,
  ) {}

  /** `kept` is the session storage. Call it once the journal holds only the sessions that go on. */
  async load(kept: Record<string, unknown>): Promise<void> {
    const { disk, journal } = this;
    for (const hop of await disk.read<Hop>('requests')) {
      const session = journal.find(hop.session);
      if (session?.id === hop.session.id) {
        this.hops.set(hop.requestId, { ...hop, session });
        // If its end went to the last worker, it stays in the recording as unfinished.
        journal.append(session, [{ ...hop.entry }]);
      } else disk.delete('requests', hop.requestId);
    }
    const notes = Object.keys(kept).filter((key) => key.startsWith(UNSAVED));
    for (const note of notes.flatMap((key) => unsavedSchema.safeParse(kept[key]).data ?? [])) {
      const reason = "the extension's worker was stopped before it had saved what it saw of a request";
      journal.append(journal.sessionAt(note), [
        { kind: 'gap', ts: note.ts, to: Date.now(), missing: 'network', reason },
      ]);
    }
    journal.commit().then(() => chrome.storage.session.remove(notes));
  }

  get(requestId: string): Hop | undefined {
    return this.hops.get(requestId);
  }

  /** Call it whenever the hop changes. */
  keep(hop: Hop): void {
    this.hops.set(hop.requestId, hop);
    const concealer = this.journal.typed.at(hop.session);
    // In place, since the next keystroke may change what the URL is known to hold.
    hop.entry.url = concealer.url(hop.entry.url);
    this.disk.put('requests', hop.requestId, {
      ...hop,
      // The hop's headers are set after this call, and the disk reads it when it commits.
      get entry() {
        return concealEntry(hop.entry, concealer);
      },
      redirectedFrom: hop.redirectedFrom.map((url) => recordedUrl(concealer.url(url))),
    });
    this.noteUntilSaved(hop.session);
  }

  close(hop: Hop): void {
    this.hops.delete(hop.requestId);
  }

  /** A write to session storage leaves the worker at once, while a commit dies with it. */
  private noteUntilSaved(session: TabSession): void {
    const commit = this.journal.commit();
    if (this.awaitedCommits.get(session) === commit) return;
    this.awaitedCommits.set(session, commit);
    const key = UNSAVED + crypto.randomUUID();
    const { tabId, origin } = session;
    chrome.storage.session.set({ [key]: { tabId, origin, ts: Date.now() } }).catch(console.warn);
    commit.then(() => chrome.storage.session.remove(key));
  }
}

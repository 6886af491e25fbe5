import type { ProblemRow, RequestDetail, Row, RowKind, SessionInfo, TimeWindow } from '@peek/protocol/rows';
import type { eventWithTime } from '@rrweb/types';
import { type Asset, type AssetInfo, findAsset, listAssets, readAsset } from './assets';
import { CORRUPT_EVENTS } from './checksum';
import { decompress } from './compress';
import { type Db, openDb, sql } from './db';
import { hasKey } from './node-index';
import {
  type ChunkInfo,
  chunkNodes,
  chunksAt,
  chunkText,
  listChunks,
  parseEvents,
  parseEventsNaming,
} from './read-chunks';
import {
  countGroups,
  countRows,
  type Group,
  iterateRows,
  type ProblemGroup,
  type RowQuery,
  readGroups,
  readProblemGroups,
  readRow,
  readRows,
  readSpread,
  rowNumber,
  type Spot,
} from './read-rows';
import { readStates, type StatePart } from './states';
import { readAtOnce, readInTurns, type Turns } from './turns';

export interface Gap {
  ts: number;
  to: number;
  missing: Row<'gap'>['missing'];
  reason: string;
}

/** Reads one session, whatever its source. `info` is as of when it was opened. */
export class Recording {
  constructor(
    private readonly db: Db,
    private readonly session: number,
    readonly info: SessionInfo,
    /** The other sessions of its browser that were active within a window, as far as its reader may open them. */
    readonly neighbours: (window: TimeWindow) => Recording[],
    private readonly corrupt = new Map<number, Gap>(),
  ) {}

  rows<K extends RowKind>(kind: K, query: RowQuery = {}): Row<K>[] {
    return readRows(this.db, this.session, kind, query);
  }

  last<K extends RowKind>(kind: K, query: RowQuery = {}): Row<K> | undefined {
    return this.rows(kind, { ...query, newestFirst: true, limit: 1 })[0];
  }

  count(kind: RowKind, query: RowQuery = {}): number {
    return countRows(this.db, this.session, kind, query);
  }

  problems(query: RowQuery = {}): ProblemRow[] {
    return readRows<ProblemRow['kind']>(this.db, this.session, undefined, query);
  }

  problemGroups(window: TimeWindow = {}): ProblemGroup[] {
    return readProblemGroups(this.db, this.session, window);
  }

  /** Repeats of one kind of row. */
  groups<K extends RowKind>(kind: K, query: RowQuery = {}): Group<K>[] {
    return readGroups(this.db, this.session, kind, query);
  }

  countGroups(kind: RowKind, query: RowQuery = {}): number {
    return countGroups(this.db, this.session, kind, query);
  }

  /** Rows of one kind or, where none is given, the problems, thinned out to one every so often. */
  spread<K extends RowKind>(kind: K | undefined, everyMs: number): Spot<K>[] {
    return readSpread(this.db, this.session, kind, everyMs);
  }

  row(id: string): Row | undefined {
    return readRow(this.db, this.session, id);
  }

  everyRow(): Iterable<Row> {
    return iterateRows(this.db, this.session);
  }

  /** What a search finds this session by. */
  phrases(): string[] {
    return sql<{ text: string }>(this.db, 'SELECT text FROM phrases WHERE session = ?')
      .all(this.session)
      .map(({ text }) => text);
  }

  requestDetail(id: string): RequestDetail {
    const stored = sql<{ detail: Buffer | null }>(
      this.db,
      'SELECT detail FROM rows WHERE session = ? AND n = ?',
    ).get(this.session, rowNumber(id));
    return stored?.detail ? JSON.parse(decompress(stored.detail).toString()) : {};
  }

  /** The top document at `ts`. */
  loadAt(ts: number): Row<'load'> | undefined {
    return this.last('load', { to: ts, tags: ['top'] });
  }

  /** The address bar at `ts`. */
  urlAt(ts: number): string | undefined {
    const load = this.loadAt(ts);
    return load && (this.last('route', { from: load.ts, to: ts, load: load.load }) ?? load).url;
  }

  /** The number of each load, by the key that its page knows it by. */
  loadNumbers(): Map<string, number> {
    const loads = sql<{ key: string; n: number }>(this.db, 'SELECT key, n FROM loads WHERE session = ?').all(
      this.session,
    );
    return new Map(loads.map(({ key, n }) => [key, n]));
  }

  /** What rebuilds a load's DOM at `ts`: the last snapshot, then the changes since. Empty before its first snapshot. */
  eventsAt(load: number, ts: number): eventWithTime[] {
    return this.consistently(() =>
      this.chunksAt(load, ts).flatMap((chunk) => {
        const events = this.events(chunk);
        return chunk.snapshot ? events : events.filter((event) => event.timestamp <= ts);
      }),
    );
  }

  /** A host replaces open chunks when it seals them, so list and read chunks within one call of this. */
  consistently<T>(read: () => T): T {
    return this.db.transaction(read).deferred();
  }

  /** Like `consistently`, for a long read that lets other calls in. They must not share its transaction. */
  async inTurns<T>(read: (recording: Recording) => Turns<T>, signal: AbortSignal): Promise<T> {
    if (this.db.memory) return readAtOnce(read(this));
    const db = openDb({ path: this.db.name, readonly: true });
    try {
      db.exec('BEGIN');
      return await readInTurns(
        read(new Recording(db, this.session, this.info, this.neighbours, this.corrupt)),
        signal,
      );
    } finally {
      db.close();
    }
  }

  chunks(query: TimeWindow & { load?: number } = {}): ChunkInfo[] {
    return listChunks(this.db, this.session, query);
  }

  /** The last snapshot at or before `ts`, then the chunks of changes that reach up to it. */
  chunksAt(load: number, ts: number): ChunkInfo[] {
    return chunksAt(this.db, this.session, load, ts);
  }

  /** A corrupt chunk costs its own stretch, which `gaps` then reports. */
  events(chunk: ChunkInfo): eventWithTime[] {
    try {
      return parseEvents(chunkText(this.db, chunk));
    } catch {
      this.noteCorrupt(chunk);
      return [];
    }
  }

  /** Of a chunk's events, those that name one of these nodes. The set may grow while they are read. */
  *eventsNaming(chunk: ChunkInfo, ids: ReadonlySet<number>): Generator<eventWithTime> {
    try {
      yield* parseEventsNaming(chunkText(this.db, chunk), ids);
    } catch {
      this.noteCorrupt(chunk);
    }
  }

  /** Tests whether a chunk's node index has a key. An index that is corrupt rules nothing out. */
  chunkIndex(chunk: ChunkInfo): (key: number) => boolean {
    try {
      const keys = chunkNodes(this.db, chunk);
      return (key) => hasKey(keys, key);
    } catch {
      return () => true;
    }
  }

  /** Whether a chunk's events hold any of these lower-case words, found without parsing them. */
  chunkMentions(chunk: ChunkInfo, words: string[]): boolean {
    try {
      const text = chunkText(this.db, chunk).toLowerCase();
      return words.some((word) => text.includes(word));
    } catch {
      return true;
    }
  }

  assetInfo(url: string, ts: number): AssetInfo | undefined {
    return findAsset(this.db, this.session, url, ts);
  }

  asset(url: string, ts: number): Asset | undefined {
    return readAsset(this.db, this.session, url, ts);
  }

  assets(): AssetInfo[] {
    return listAssets(this.db, this.session);
  }

  /** What one load, or each, found stored in the browser. */
  states(load?: number): Iterable<StatePart> {
    return readStates(this.db, this.session, load);
  }

  /** The gaps that touch a window, and the corrupt chunks that reading has met. */
  gaps({ from = 0, to }: TimeWindow = {}): Gap[] {
    const recorded = this.rows('gap', { to })
      .filter((gap) => gap.to >= from)
      .map(({ ts, to, missing, reason }) => ({ ts, to, missing, reason }));
    const lead = this.gapBeforeFirstLoad().filter((gap) => gap.to >= from && gap.ts <= (to ?? Infinity));
    return [...lead, ...recorded, ...this.corrupt.values()].sort((a, b) => a.ts - b.ts);
  }

  /** A page can leave, or hang, between its first action in a new session and being asked for its load. */
  private gapBeforeFirstLoad(): Gap[] {
    const [action] = this.rows('action', { limit: 1 });
    if (!action || this.loadAt(action.ts)) return [];
    const to = this.rows('load', { tags: ['top'], limit: 1 })[0]?.ts ?? this.info.lastAt;
    const reason = 'the session began with actions on a page that it has no load or snapshot of';
    return [{ ts: action.ts, to, missing: 'all', reason }];
  }

  private noteCorrupt(chunk: ChunkInfo): void {
    this.corrupt.set(chunk.n, { ts: chunk.from, to: chunk.to, ...CORRUPT_EVENTS });
  }
}

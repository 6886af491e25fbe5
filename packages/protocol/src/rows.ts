import type { Entry, EntryOf } from './entries';

/** What the store gives back: entries with an id, and with the load's number in place of its key. */

export type ProblemKind =
  'error' | 'failed-request' | 'dead-click' | 'rage-click' | 'slow-interaction' | 'marker';

/** Core Web Vitals call an interaction good up to here. */
export const SLOW_INTERACTION_MS = 200;

export type RowKind = Exclude<Entry['kind'], 'dom' | 'asset' | 'state' | 'title'>;

/** The bulky part of a request, which lists leave on disk. */
export type RequestDetail = Pick<
  EntryOf<'request'>,
  'requestHeaders' | 'responseHeaders' | 'requestBody' | 'responseBody' | 'server'
>;

interface Reshaped {
  request: Omit<EntryOf<'request'>, 'load' | 'seenBy' | 'key' | keyof RequestDetail> & {
    /** The first message of a GraphQL reply's `errors`. */
    graphqlError?: string;
    /** Its server logged an error with a stack, though the status does not say so. */
    serverError?: true;
  };
  /** `request` is the request row's id. */
  message: Omit<EntryOf<'message'>, 'load'>;
  frame: Omit<EntryOf<'frame'>, 'load' | 'child'> & { child: number };
}

export type RowData<K extends RowKind> = K extends keyof Reshaped ? Reshaped[K] : Omit<EntryOf<K>, 'load'>;

export type Row<K extends RowKind = RowKind> = K extends RowKind
  ? RowData<K> & {
      /** Unique within the session, such as `request-12`. */
      id: string;
      /** 0 where no load is known. */
      load: number;
      problem?: ProblemKind;
    }
  : never;

/** A row of a kind that can be a problem. */
export type ProblemRow = Row<'console' | 'request' | 'marker' | 'frustration' | 'interaction'>;

/** Both ends are included; a missing end is open. */
export interface TimeWindow {
  from?: number;
  to?: number;
}

export interface SessionInfo {
  id: string;
  source: 'tab' | 'headless' | 'import';
  live: boolean;
  origin: string;
  url: string;
  title: string;
  startedAt: number;
  /** The time of its latest entry. */
  lastAt: number;
  endedAt: number | null;
  /** Its host died before the session ended, so the browser may hold later events. */
  cutOff?: true;
  eventCount: number;
  errorCount: number;
  /** The browser profile that recorded a tab. */
  profile: string | null;
}

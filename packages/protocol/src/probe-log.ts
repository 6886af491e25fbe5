/** What a probed page and the process that probes it share. */

/** The global that probed code calls. */
export const PROBES = '__peek';
/** The function by which a page that is going away hands over its log. */
export const PROBE_BINDING = '__peekHandOver';
export const MAX_SITES = 1 << 22;
/** The call that stands for all code outside functions. */
export const TOP_CALL = 1;
/** The site of an error that nothing caught. */
export const UNCAUGHT_SITE = 0;
/** A site is logged this often after each input, and no more. */
export const MAX_EVENTS_PER_SITE = 1_000;
export const MAX_EVENTS = 600_000;
export const MAX_HITS = 200;
/** These stand around what was put into an inline script, whose text a page can read. */
export const INSERTED = ['/*peek<*/', '/*>peek*/'] as const;

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/**
 * A value as a letter for its type, then its text or the number of its identity: `sText`, `n1.5`, `btrue`, `d0` for a
 * date, `o7` for an object, `f8` for a function, `u` for undefined, `l` for null, and `?` where it was not read.
 */
export type ValueKey = string;

export interface Hit {
  logpoint: number;
  site: number;
  /** Counted from 0. It is -1 in the step that loaded the document. */
  step: number;
  value?: Json;
  error?: string;
}

/** What ran in one document. An event is a site, the call that it ran in, and the value that it gave. */
export interface ProbeLog {
  /** Its objects' numbers begin with this. */
  id: string;
  sites: number[];
  calls: number[];
  /** Indexes into `keys`. */
  values: number[];
  keys: ValueKey[];
  /** Where each step began: the index of its first event, and the step's own. */
  marks: [number, number][];
  errors: Record<ValueKey, { message: string; stack: string }>;
  /** The sites that ran too often to be logged each time. */
  cut: number[];
  /** How many of the oldest events were let go. */
  dropped: number;
  hits: Hit[];
  /** How often each logpoint was hit at each site, also past the hits that are kept. */
  hitCounts: [site: number, count: number][];
  /** How often each counted statement ran since the last mark. */
  counts: [site: number, count: number][];
  /** What the page shows in elements that it marked private. */
  privateTexts: string[];
}

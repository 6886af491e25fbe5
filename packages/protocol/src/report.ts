import type { Counts, Finding, Skipped } from './finding';

export const REPORT_VERSION = 1;

export interface ReportFinding extends Finding {
  /** Equal for the same fault on another page, day or origin. */
  fingerprint: string;
  /** The name of its picture. Like faults on other pages have none. */
  crop?: string;
  /** A baseline file lists it, so it fails no build. */
  accepted?: true;
}

export interface ReportPage {
  url: string;
  depth: number;
  /** The first few pages that link to it, or `sitemap`. */
  linkedFrom: string[];
  status?: number;
  title?: string;
  description?: string;
  canonical?: string;
  /** Why it was not checked. */
  failure?: string;
  /** The name of its picture. */
  screenshot?: string;
  findings: ReportFinding[];
  skipped: Skipped[];
}

export const LEFT_OUT_REASONS = {
  login: 'Asks for a login',
  destructive: 'Logs out or may destroy something',
  maxPages: 'Past the page limit',
  maxDepth: 'Past the depth limit',
  stopped: 'The crawl ended first',
  unreadable: 'A sitemap that could not be read',
  download: 'A file, not a page',
  duplicate: 'The same page as another',
  external: 'On another origin',
} as const;

export interface LeftOut {
  url: string;
  reason: keyof typeof LEFT_OUT_REASONS;
  /** The destructive term, where a redirect leads, or what was wrong. */
  detail?: string;
}

/** A finding as it is remembered, by a baseline file or from the report before. */
export type KnownFinding = Pick<
  ReportFinding,
  'check' | 'severity' | 'message' | 'selector' | 'text' | 'count' | 'fingerprint'
> & {
  /** The page's key, which names no origin. */
  page: string;
};

export interface Changes {
  previousReportId: string;
  new: KnownFinding[];
  fixed: KnownFinding[];
  /** Findings of either report whose page or check the other did not run. */
  notCompared: number;
}

/** What a list shows of a report. */
export interface ReportHead {
  version: number;
  id: string;
  url: string;
  /** Reports are compared when this is equal: the site, the login and what decides a page's look. */
  scope: string;
  discoverOnly?: true;
  startedAt: number;
  savedAt: number;
  endedAt?: number;
  status: 'running' | 'done' | 'stopped';
  /** Why it stopped early. */
  stop?: { code: string; message: string; next: string };
  pageCount: number;
  /** One fault on many pages counts once. */
  counts: Counts;
}

export interface Report extends ReportHead {
  /** The ids of the checks that were run; `axe` stands for axe-core's usual rules. */
  checks: string[];
  pages: ReportPage[];
  /** Found, and not yet visited. */
  queued: number;
  leftOut: LeftOut[];
  /** By reason. It also counts those that are too many to list. */
  leftOutCounts: Partial<Record<LeftOut['reason'], number>>;
  changes?: Changes;
}

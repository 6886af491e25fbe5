/** Worst first. */
export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** In the order in which findings of one severity are listed. */
export const CATEGORIES = ['visual', 'functionality', 'accessibility', 'performance', 'seo', 'geo'] as const;
export type Category = (typeof CATEGORIES)[number];

/** In CSS pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Finding {
  check: string;
  category: Category;
  severity: Severity;
  message: string;
  /** CSS that matches this element alone, or its ref where no CSS does. */
  selector?: string;
  ref?: string;
  /** The element's text or accessible name. */
  text?: string;
  /** From the top left of the page. */
  box?: Box;
  viewport: string;
  /** Every viewport that showed it, where there were several. */
  viewports?: string[];
  ts: number;
  /** How many like elements have this fault, where it is more than one. */
  count?: number;
  /** The next few of them. */
  others?: string[];
  evidence: Record<string, unknown>;
  /** Advice, which never holds text of the page. */
  fix: string;
  /** The standard behind it. */
  source: string;
}

/** A check that could not run, or not on everything. It is never a pass. */
export interface Skipped {
  check: string;
  reason: string;
}

export type Counts = Record<Severity, number>;

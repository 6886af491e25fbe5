import type { Counts, Finding, Skipped } from '@peek/protocol/finding';
import { print } from '../output';
import { findingsText } from './findings-text';

export interface CheckReport {
  summary: string;
  counts: Counts;
  findings: Finding[];
  skipped: Skipped[];
}

/** How `peek check` prints a report, by the name that `--format` takes. */
export const FORMATS = {
  text: (report) => print({}, report, () => findingsText(report)),
  json: (report) => print({ json: true }, report, () => ''),
} satisfies Record<string, (report: CheckReport) => void | Promise<void>>;

import { printable, printableCode } from '../output';
import type { FailOn } from './fails';
import { findingsText } from './findings-text';
import type { Checked } from './run-check';

export interface Outcome extends Checked {
  failOn: FailOn;
  hasBaseline: boolean;
}

/** How `peek check` gives its outcome, by the name that `--format` takes. */
export const FORMATS = {
  text: ({ findings, skipped, summary }) =>
    printable(
      findingsText(
        findings().filter(({ accepted }) => !accepted),
        skipped,
        summary,
      ),
    ),
  json: ({ data, summary }) => printableCode(JSON.stringify({ ...data(), summary }, null, 2)),
  html: async ({ report, picture, summary }) =>
    printable((await import('@peek/mcp/audit/html/report-html')).reportHtml(report, picture, { summary })),
  sarif: async (outcome) =>
    printableCode(JSON.stringify((await import('./sarif-log')).sarifLog(outcome), null, 2)),
  junit: async (outcome) => printable((await import('./junit-xml')).junitXml(outcome)),
} satisfies Record<string, (outcome: Outcome) => string | Promise<string>>;

export type Format = keyof typeof FORMATS;

export const ENDINGS: Record<string, Format> = {
  '.json': 'json',
  '.html': 'html',
  '.sarif': 'sarif',
  '.xml': 'junit',
};

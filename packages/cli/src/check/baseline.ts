import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, posix, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { matchFindings } from '@peek/checks/site/match-findings';
import { coverageOf, knownFinding, knownFindings } from '@peek/mcp/audit/compare-reports';
import { writeOutput } from '@peek/mcp/output-file';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { SEVERITIES } from '@peek/protocol/finding';
import { groupBy } from '@peek/protocol/group-by';
import { pageKey } from '@peek/protocol/page-key';
import type { KnownFinding, Report } from '@peek/protocol/report';
import { readJsonc } from '@peek/store/read-jsonc';
import { z } from 'zod';
import { keepComments } from './keep-comments';

const VERSION = 1;
const MAX_BYTES = 50_000_000;

const word = z.string().trim().toLowerCase().min(1);
const baselineSchema = z.strictObject({
  version: z.literal(VERSION, `must be ${VERSION}, so this is not a baseline, or is a newer peek's`),
  findings: z.array(
    z.strictObject({
      page: z
        .string()
        .trim()
        .regex(/^\.*\//, 'must be a path, such as /about'),
      check: word,
      severity: word.pipe(z.enum(SEVERITIES)),
      message: z.string(),
      selector: z.string().trim().optional(),
      text: z.string().trim().optional(),
      count: z.int().min(1).optional(),
      fingerprint: word.regex(/^[\da-f]{16}$/, 'must be 16 hexadecimal digits'),
    }),
  ),
});

/** The findings that a build has accepted. A local page is listed by its path from the file, which holds in any checkout. */
export function readBaseline(path: string, { mayBeMissing = false }): KnownFinding[] {
  if (!existsSync(path)) {
    if (mayBeMissing) return [];
    throw new PeekError(
      'invalid_baseline',
      `There is no baseline at ${path}.`,
      'Add --update-baseline to write it.',
    );
  }
  try {
    if (statSync(path).size > MAX_BYTES) throw new Error(`it is over ${MAX_BYTES / 1e6} MB`);
    return readJsonc(path, baselineSchema).findings.map(({ page, ...finding }) => ({
      page: page.startsWith('.') ? pageKey(new URL(page, pathToFileURL(path)).href) : page,
      ...finding,
    }));
  } catch (error) {
    throw new PeekError(
      'invalid_baseline',
      `The baseline ${path} cannot be read: ${messageOf(error)}.`,
      'Correct it, or delete it and write it again with --update-baseline.',
    );
  }
}

/** Writes the report's findings, and keeps the known ones that it did not look for, so that runs can share a file. */
export function updateBaseline(path: string, known: KnownFinding[], report: Report): KnownFinding[] {
  const now = knownFindings(report).map((finding) => ({
    ...finding,
    message: finding.message.replace(/\bhttps?:\/\/[^/\s]+/g, ''),
  }));
  const lookedFor = coverageOf(report, known);
  const findings = [...now, ...matchFindings(now, known).gone.filter((finding) => !lookedFor(finding))];
  const folder = pathToFileURL(dirname(resolve(path))).pathname;
  const local = new Set(
    report.pages.filter(({ url }) => url.startsWith('file:')).map(({ url }) => pageKey(url)),
  );
  const order = ({ page, check, fingerprint }: KnownFinding): string => `${page} ${check} ${fingerprint}`;
  const listed = findings
    .map(({ page, ...finding }) => ({
      page:
        local.has(page) || (folder !== '/' && page.startsWith(`${folder}/`))
          ? `./${posix.relative(folder, page)}`
          : page,
      ...finding,
    }))
    .sort((a, b) => order(a).localeCompare(order(b), 'en'));
  const old = existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '';
  writeOutput(
    resolve(path),
    keepComments(old, `${JSON.stringify({ version: VERSION, findings: listed }, null, 2)}\n`),
  );
  return findings;
}

/** Marks the report's findings that are known as accepted, and says how it went. */
export function acceptKnown(report: Report, known: KnownFinding[]): string {
  const now = report.pages.flatMap((page) =>
    page.findings.map((finding) => ({ ...knownFinding(page, finding), finding })),
  );
  const { added, gone } = matchFindings(now, known);
  const layout = layoutFaults(known);
  const listedPages = new Set(known.map(({ page }) => page));
  const fresh = new Set(
    added.filter(({ page, fingerprint }) => listedPages.has(page) || !layout.has(fingerprint)),
  );
  for (const each of now) if (!fresh.has(each)) each.finding.accepted = true;
  const fixed = gone.filter(coverageOf(report, known)).length;
  return `Against the baseline: ${fresh.size} new, ${now.length - fresh.size} known, ${fixed} fixed.`;
}

/** A fault of one element on several pages is the layout's, and a page that is added inherits it. */
function layoutFaults(known: KnownFinding[]): Set<string> {
  const ofElements = known.filter(({ selector }) => selector);
  return new Set(
    [...groupBy(ofElements, ({ fingerprint }) => fingerprint)]
      .filter(([, findings]) => new Set(findings.map(({ page }) => page)).size > 1)
      .map(([fingerprint]) => fingerprint),
  );
}

import { extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { CheckArgs } from '@peek/mcp/check-pages';
import { outputFile } from '@peek/mcp/output-file';
import { PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import { progress } from '../output';
import { acceptKnown, readBaseline, updateBaseline } from './baseline';
import { type FailOn, fails } from './fails';
import { ENDINGS, FORMATS, type Format } from './formats';
import { pageOf } from './page-of';
import { type Checked, checkOnePage, checkSite } from './run-check';

interface TargetOptions
  extends Pick<
    CheckArgs,
    'checks' | 'viewports' | 'selector' | 'ts' | 'allStates' | 'project' | 'storageState' | 'contrastLevel'
  > {
  crawl?: boolean;
  maxPages?: number;
  maxDepth?: number;
}

export interface CheckCommandOptions extends TargetOptions {
  format?: Format;
  json?: boolean;
  out?: string;
  force?: boolean;
  baseline?: string;
  updateBaseline?: boolean;
  failOn: FailOn;
}

export async function checkTarget(target: string, options: CheckCommandOptions): Promise<void> {
  const {
    format: given,
    json: _json,
    out,
    force,
    baseline,
    updateBaseline: update,
    failOn,
    ...rest
  } = options;
  const format = given ?? ENDINGS[extname(out ?? '').toLowerCase()] ?? 'text';
  if (update && baseline === undefined)
    throw misuse('--update-baseline needs a file.', 'Name it with --baseline, such as peek-baseline.json.');
  // A faulty file is refused before the slow part.
  const file = outputFile({ path: out, overwrite: force });
  let known = baseline === undefined ? undefined : readBaseline(baseline, { mayBeMissing: update });
  const checked = await check(target, rest, format === 'html');
  const { report } = checked;
  if (update && baseline !== undefined && known && !report.stop) {
    known = updateBaseline(baseline, known, report);
    progress(`${baseline} now lists ${plural(known.length, 'finding')}.`);
  }
  const summary = known ? `${checked.summary} ${acceptKnown(report, known)}` : checked.summary;
  const outcome = { ...checked, summary, failOn, hasBaseline: known !== undefined };

  if (file) {
    const content = await FORMATS[format](outcome);
    file.write(`${format === 'text' ? stripVTControlCharacters(content) : content}\n`);
    progress(`Wrote ${out}.`);
  }
  process.stdout.write(`${await FORMATS[out === undefined ? format : 'text'](outcome)}\n`);
  if (report.stop) progress(report.stop.next);
  if (report.stop || checked.findings().some((finding) => fails(finding, failOn))) process.exitCode = 1;
}

function check(target: string, options: TargetOptions, screenshot: boolean): Promise<Checked> {
  const { crawl, maxPages, maxDepth, ts, allStates, ...args } = options;
  const page = args.project !== undefined && target.startsWith('/') ? { url: target } : pageOf(target);
  if (!crawl && (maxPages ?? maxDepth) !== undefined)
    throw misuse('--max-pages and --max-depth limit a crawl.', 'Add --crawl.');
  if (!crawl) return checkOnePage({ ...page, ts, allStates, ...args }, screenshot);
  if (!('url' in page) || ts !== undefined || allStates)
    throw misuse('--crawl opens a site, not a recording.', 'Give a URL, without --ts or --all-states.');
  return checkSite({ ...page, maxPages, maxDepth, ...args });
}

function misuse(message: string, next: string): PeekError {
  return new PeekError('invalid_argument', message, next);
}

import { reportPicture } from '@peek/headless/pictures/report-picture';
import type { HeadlessSession } from '@peek/headless/session/session';
import { PeekError } from '@peek/protocol/errors';
import type { ReportFinding, ReportPage } from '@peek/protocol/report';
import type { Viewport } from '@peek/protocol/viewport';
import type { Call } from '../call';
import { type CheckResult, mergeResults } from '../check-result';
import { type CheckOptions, checkView } from '../check-view';
import { reportFindings } from './report-findings';

export type Inspection = Pick<ReportPage, 'findings' | 'skipped' | 'screenshot'>;

export interface InspectOptions extends CheckOptions {
  /** The session was opened at the first. */
  viewports: Viewport[];
  /** Stores a picture, and gives its name. */
  keep(picture: Buffer, type: 'png' | 'jpeg'): string;
  screenshot: boolean;
}

/** Checks one page of a crawl at each viewport. Its pictures go to the store at once. */
export async function inspectPage(
  session: HeadlessSession,
  options: InspectOptions,
  call: Call,
): Promise<Inspection> {
  const { viewports, keep, known } = options;
  const results: CheckResult[] = [];
  let picture: Buffer | undefined;
  for (const [at, viewport] of viewports.entries()) {
    if (at > 0) await session.settled(() => session.page.setViewportSize(viewport));
    try {
      const result = await checkView(await session.view(), options, call);
      for (const cropped of result.crops.keys()) known?.add(result.identities.get(cropped) ?? '');
      results.push(result);
    } catch (error) {
      if (!(error instanceof PeekError && error.code === 'no_match')) throw error;
    }
    if (at === 0 && options.screenshot) picture = await reportPicture(session.page);
  }
  const merged = mergeResults(results);
  return {
    findings: reportFindings(merged, (png) => keep(png, 'png')).map(outlastPage),
    skipped:
      results.length > 0 ? merged.skipped : [{ check: 'all', reason: 'The selector matches nothing.' }],
    screenshot: picture && keep(picture, 'jpeg'),
  };
}

/** The page's recording is gone by the time anyone reads this, and with it what refs and row ids name. */
function outlastPage({
  ref: _ref,
  evidence: { errorId, requestId, ...evidence },
  ...finding
}: ReportFinding) {
  const fix =
    errorId !== undefined
      ? 'Open the page with open_session: get_user_action_before_error then gives the source line.'
      : requestId !== undefined
        ? 'Correct the URL or the server.'
        : finding.fix;
  return { ...finding, evidence, fix };
}

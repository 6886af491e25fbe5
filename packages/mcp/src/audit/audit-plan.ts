import type { ContrastLevel } from '@peek/checks/check';
import { pageUrl } from '@peek/headless/session/page-url';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { DEFAULT_VIEWPORT, formatViewport, parseViewport, type Viewport } from '@peek/protocol/viewport';
import { readPolicy } from '@peek/store/read-policy';
import type { Call } from '../call';
import { type LoginArgs, loginOf } from '../login';
import { auditedChecks } from './audited-checks';

const DEFAULT_LIMITS = { maxPages: 20, maxDepth: 3 };

export interface AuditArgs extends LoginArgs {
  url?: string;
  checks?: string[];
  maxPages?: number;
  maxDepth?: number;
  discoverOnly?: boolean;
  viewports?: string[];
  selector?: string;
  contrastLevel?: ContrastLevel;
}

export type AuditPlan = Awaited<ReturnType<typeof planAudit>>;

/** All that can be refused before a browser starts. */
export async function planAudit(args: AuditArgs, call: Call) {
  const { project, storageState, selector, contrastLevel = 'AA', discoverOnly = false } = args;
  if (discoverOnly && args.checks)
    throw new PeekError(
      'invalid_argument',
      'discoverOnly runs no checks.',
      'Leave out checks or discoverOnly.',
    );
  const login = await loginOf(args, call);
  const given = login.urlOf(args.url);
  const url = given === undefined ? undefined : pageUrl(given);
  if (!url || !webOrigin(url))
    throw new PeekError(
      'invalid_argument',
      'A crawl starts from an http or https page.',
      'Give its URL, or a project. Serve a folder of files first.',
    );
  const { policy, fault } = readPolicy();
  if (!policy)
    throw new PeekError(
      'invalid_policy',
      `${fault}. A crawl needs its destructive terms.`,
      'Correct the file.',
    );
  const { pageNames, ids } = await auditedChecks(
    discoverOnly ? ['broken-page'] : args.checks,
    selector !== undefined,
  );
  const [first = DEFAULT_VIEWPORT, ...more] = (args.viewports ?? []).map(parseViewport);
  const viewports: [Viewport, ...Viewport[]] = [first, ...more];
  const who = project?.toLowerCase() ?? storageState !== undefined;
  return {
    url,
    login,
    maxPages: args.maxPages ?? DEFAULT_LIMITS.maxPages,
    maxDepth: args.maxDepth ?? DEFAULT_LIMITS.maxDepth,
    destructiveTerms: policy.destructiveTerms,
    discoverOnly,
    /** Undefined where no check looks at a page. */
    checks: pageNames,
    checkIds: ids,
    viewports,
    selector,
    contrastLevel,
    scope: JSON.stringify([
      webOrigin(url),
      who,
      viewports.map(formatViewport).sort(),
      selector,
      contrastLevel,
    ]),
  };
}

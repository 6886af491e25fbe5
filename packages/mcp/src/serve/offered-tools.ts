import { type Action, type ActionType, SHARED_ACTION_TYPES } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import { z } from 'zod';
import type { Tool } from '../tool';
import { assertConditions } from '../tools/assert-conditions';
import { auditSite } from '../tools/audit-site';
import { closeSession } from '../tools/close-session';
import { compareScreenshots } from '../tools/compare-screenshots';
import { configureSession } from '../tools/configure-session';
import { executeAction } from '../tools/execute-action';
import { extractTokens } from '../tools/extract-tokens';
import { getDomSnapshot } from '../tools/get-dom-snapshot';
import { getPerformance } from '../tools/get-performance';
import { getReport } from '../tools/get-report';
import { getRequest } from '../tools/get-request';
import { getSessionConsoleErrors } from '../tools/get-session-console-errors';
import { getSessionNetworkErrors } from '../tools/get-session-network-errors';
import { getSessionSummary } from '../tools/get-session-summary';
import { getUserActionBeforeError } from '../tools/get-user-action-before-error';
import { inspectElement } from '../tools/inspect-element';
import { manageState } from '../tools/manage-state';
import { openSession } from '../tools/open-session';
import { queryDomHistory } from '../tools/query-dom-history';
import { requestAuthorization } from '../tools/request-authorization';
import { runChecks } from '../tools/run-checks';
import { takeScreenshot } from '../tools/take-screenshot';

const PAGE = ['sessionId', 'ts', 'url'] as const;
const WINDOW = ['sessionId', 'from', 'to'] as const;
const PICTURE = [...PAGE, 'selector', 'fullPage', 'viewport'] as const;
const ACTION_TYPES: readonly ActionType[] = [...SHARED_ACTION_TYPES, 'evaluate'];

/** What `peek serve` offers. A tool, an argument or an action that is not named here does not exist there. */
export const OFFERED_TOOLS: readonly Tool[] = [
  offer(openSession, ['url', 'viewport', 'actReason'], {
    description:
      'Open a page in an isolated, recorded browser. Every reading and checking tool takes its sessionId, which nobody can look up, so keep it.',
  }),
  offer(requestAuthorization, ['sessionId', 'reason', 'actions'], {
    description: 'Unlock execute_action in a session that was opened without actReason.',
  }),
  offer(executeAction, ['sessionId', 'reason', 'actions', 'continueOnError', 'checks'], {
    description: `${executeAction.description} Not on this server: upload, download, ask_user.`,
    async run(args, call) {
      refuseOtherActions(args.actions ?? []);
      return executeAction.run(args, call);
    },
  }),
  offer(configureSession, [
    'sessionId',
    'viewport',
    'colorScheme',
    'network',
    'mocks',
    'dialogs',
    'promptText',
  ]),
  offer(manageState, ['sessionId', 'operation', 'name', 'cookies', 'localStorage', 'sessionStorage']),
  offer(closeSession, ['sessionId'], {
    description: 'Close a session when done; its recording goes with it.',
  }),
  offer(getSessionSummary, WINDOW),
  offer(getSessionConsoleErrors, [...WINDOW, 'level', 'query']),
  offer(getSessionNetworkErrors, [...WINDOW, 'all', 'query']),
  offer(getRequest, ['sessionId', 'requestId']),
  offer(getUserActionBeforeError, [...WINDOW, 'errorId', 'limit']),
  offer(getDomSnapshot, [...PAGE, 'selector', 'format', 'query', 'near']),
  offer(queryDomHistory, [...WINDOW, 'selector', 'text']),
  offer(getPerformance, [...PAGE, 'format']),
  offer(takeScreenshot, PICTURE),
  offer(runChecks, [...PAGE, 'checks', 'viewport', 'viewports', 'selector', 'allStates', 'contrastLevel']),
  offer(inspectElement, [...PAGE, 'selector', 'properties', 'viewport']),
  offer(extractTokens, [...PAGE, 'scope', 'viewport']),
  offer(assertConditions, [...PAGE, 'conditions', 'from']),
  offer(compareScreenshots, [...PICTURE, 'againstTs', 'againstSessionId', 'maxDiffPercent'], {
    description: 'Find what looks different from another moment or another session, and in which elements.',
    async run(args, call) {
      if ((args.againstTs ?? args.againstSessionId) !== undefined) return compareScreenshots.run(args, call);
      throw new PeekError(
        'invalid_argument',
        'There is nothing to compare with.',
        'Pass againstTs, againstSessionId or both.',
      );
    },
  }),
  offer(
    auditSite,
    ['url', 'checks', 'viewports', 'maxPages', 'maxDepth', 'discoverOnly', 'reportId', 'waitSeconds'],
    {
      description:
        'Crawl a whole site and run the checks on each page. A long crawl goes on after the reply: pass its reportId to wait for it.',
    },
  ),
  offer(getReport, ['reportId', 'page', 'log', 'sessionId', 'format'], {
    description:
      "Read an audit_site report by its reportId, or a session's log of calls. With format html or pdf, content is one file with screenshots for a person.",
    async run(args, call) {
      if ((args.reportId ?? args.sessionId ?? (args.log || undefined)) !== undefined)
        return getReport.run(args, call);
      throw new PeekError(
        'not_offered',
        'A shared server lists no reports.',
        'Pass the reportId that audit_site gave, or a sessionId.',
      );
    },
  }),
];

function offer<Shape extends z.ZodRawShape>(
  tool: Tool<Shape>,
  names: readonly (keyof Shape & string)[],
  changes: Partial<Pick<Tool<Shape>, 'description' | 'run'>> = {},
): Tool {
  const input = Object.fromEntries(Object.entries(tool.input).filter(([name]) => names.includes(name)));
  // There is no latest session to default to.
  if (input.sessionId && !input.url && !input.reportId) input.sessionId = z.string();
  return { ...tool, ...changes, input } as Tool;
}

function refuseOtherActions(actions: Action[]): void {
  const other = actions.find(({ type }) => !ACTION_TYPES.includes(type));
  if (other)
    throw new PeekError(
      'not_offered',
      `A shared server does not offer ${other.type}, and nothing was done.`,
      `Use only ${ACTION_TYPES.join(', ')}.`,
      { status: 'denied' },
    );
}

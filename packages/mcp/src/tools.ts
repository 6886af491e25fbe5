import type { Tool } from './tool';
import { generatePlaywrightRepro } from './tools/generate-playwright-repro';
import { getDomSnapshot } from './tools/get-dom-snapshot';
import { getPerformance } from './tools/get-performance';
import { getRequest } from './tools/get-request';
import { getSessionConsoleErrors } from './tools/get-session-console-errors';
import { getSessionNetworkErrors } from './tools/get-session-network-errors';
import { getSessionSummary } from './tools/get-session-summary';
import { getStatus } from './tools/get-status';
import { getUserActionBeforeError } from './tools/get-user-action-before-error';
import { listRecentSessions } from './tools/list-recent-sessions';
import { queryDomHistory } from './tools/query-dom-history';

import { rerunSession } from './tools/rerun-session';

import { runChecks } from './tools/run-checks';

/** Every tool, in the order in which agents see them. */
export const TOOLS: readonly Tool[] = [
  getStatus,
  listRecentSessions,
  getSessionSummary,
  getSessionConsoleErrors,
  getSessionNetworkErrors,
  getRequest,
  getUserActionBeforeError,
  getDomSnapshot,
  queryDomHistory,
  getPerformance,
  generatePlaywrightRepro,
  rerunSession,
  runChecks,
];

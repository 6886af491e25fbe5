import type { Tool } from './tool';
import { assertConditions } from './tools/assert-conditions';
import { auditSite } from './tools/audit-site';
import { closeSession } from './tools/close-session';
import { compareScreenshots } from './tools/compare-screenshots';
import { configureSession } from './tools/configure-session';
import { executeAction } from './tools/execute-action';
import { extractTokens } from './tools/extract-tokens';
import { generatePlaywrightRepro } from './tools/generate-playwright-repro';
import { getDomSnapshot } from './tools/get-dom-snapshot';
import { getPerformance } from './tools/get-performance';
import { getReport } from './tools/get-report';
import { getRequest } from './tools/get-request';
import { getSessionConsoleErrors } from './tools/get-session-console-errors';
import { getSessionNetworkErrors } from './tools/get-session-network-errors';
import { getSessionSummary } from './tools/get-session-summary';
import { getStatus } from './tools/get-status';
import { getUserActionBeforeError } from './tools/get-user-action-before-error';
import { inspectElement } from './tools/inspect-element';
import { listRecentSessions } from './tools/list-recent-sessions';
import { manageProject } from './tools/manage-project';
import { manageState } from './tools/manage-state';
import { openSession } from './tools/open-session';
import { queryDomHistory } from './tools/query-dom-history';
import { requestAuthorization } from './tools/request-authorization';
import { rerunSession } from './tools/rerun-session';
import { runChecks } from './tools/run-checks';
import { suggestElement } from './tools/suggest-element';
import { takeScreenshot } from './tools/take-screenshot';
import { traceCause } from './tools/trace-cause';
import { webSearch } from './tools/web-search';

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
  traceCause,
  generatePlaywrightRepro,
  rerunSession,
  runChecks,
  takeScreenshot,
  inspectElement,
  extractTokens,
  assertConditions,
  compareScreenshots,
  auditSite,
  getReport,
  requestAuthorization,
  executeAction,
  suggestElement,
  openSession,
  configureSession,
  manageState,
  manageProject,
  closeSession,
  webSearch,
];

import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { CheckArgs } from '@peek/mcp/check-pages';
import { runChecks } from '@peek/mcp/tools/run-checks';
import { SEVERITIES, type Severity } from '@peek/protocol/finding';
import { callTool } from '../call-tool';
import { FORMATS } from './formats';

export interface CheckCommandOptions
  extends Pick<
    CheckArgs,
    'checks' | 'viewports' | 'selector' | 'ts' | 'allStates' | 'project' | 'storageState' | 'contrastLevel'
  > {
  format: keyof typeof FORMATS;
  failOn: Severity | 'none';
  json?: boolean;
}

/** Nobody gives up on a terminal after a minute, as an agent's client does. */
const TIMEOUT_MS = 10 * 60_000;

export async function checkTarget(
  target: string,
  { format, failOn, json: _json, ...args }: CheckCommandOptions,
): Promise<void> {
  const report = await callTool(runChecks, { ...pageOf(target), ...args }, { timeoutMs: TIMEOUT_MS });
  await FORMATS[format](report);
  const failing = SEVERITIES.slice(0, (SEVERITIES as readonly string[]).indexOf(failOn) + 1);
  if (failing.some((severity) => report.counts[severity] > 0)) process.exitCode = 1;
}

/** A session id has no dot, colon or slash, and an address nearly always has one. */
function pageOf(target: string): { url: string } | { sessionId: string } {
  if (/^(https?|file):/i.test(target)) return { url: target };
  if (!/[.:/\\]|^localhost$/.test(target)) return { sessionId: target };
  if (existsSync(target)) return { url: pathToFileURL(target).href };
  const isLocal = /^([\w.-]*localhost|[\d.]+|\[::1\])(:|\/|$)/i.test(target);
  // A file that is not there must not be looked up as a host.
  if (!isLocal && /^[./\\]|^[^/]*\.html?$/i.test(target)) return { url: pathToFileURL(target).href };
  return { url: `${isLocal ? 'http' : 'https'}://${target}` };
}

import { sessionLimits } from '@peek/headless/session/limits';
import { plural } from '@peek/protocol/text';
import { VERSION } from '@peek/protocol/version';
import { CALL_TIMEOUT_MS } from './run-tool';
import type { Tracing } from './tracing/tracing';

/** What a server says as it starts. */
export function startSummary(address: string, rows: Record<string, string | undefined>): string {
  const lines = Object.entries(rows).flatMap(([label, text]) =>
    text ? `  ${label.padEnd(9)}${text}\n` : [],
  );
  return `peek ${VERSION} serves MCP ${address}\n${lines.join('')}`;
}

export function describeLimits(callSeconds: number): string {
  const { maxSessions, idleSeconds } = sessionLimits();
  return `${plural(maxSessions, 'session')}, each idle for ${idleSeconds} s at most; ${callSeconds} s a call`;
}

export async function announceStdio(tracing: Tracing): Promise<void> {
  const rows = { Limits: describeLimits(CALL_TIMEOUT_MS / 1_000), Tracing: await tracing.describe() };
  process.stderr.write(startSummary('on stdio', rows));
}

import { auditLogPath } from '@peek/host/audit/chain';
import { readAudit, verifyAudit } from '@peek/host/audit/read';
import { clip, collapseSpace, plural } from '@peek/protocol/text';
import { localTime } from './local-time';
import { type OutputOptions, print, style, table } from './output';

export function showAuditLog(options: OutputOptions & { limit?: number }): void {
  const entries = readAudit().slice(-(options.limit ?? Infinity));
  const cell = (text: string): string => clip(collapseSpace(String(text)), 40);
  print(options, { summary: `${plural(entries.length, 'entry', 'entries')}.`, entries }, () =>
    entries.length === 0
      ? 'No agent has asked to act yet.'
      : table([
          ['TIME', 'CLIENT', 'ORIGIN', 'ACTION', 'DECISION', 'OUTCOME', 'REASON'].map((heading) =>
            style('dim', heading),
          ),
          ...entries.map(({ ts, client, origin, action, target, decision, basis, outcome, reason }) => [
            localTime(ts),
            cell(client),
            cell(origin),
            cell(`${action} ${target}`),
            style(decision === 'allowed' ? 'green' : 'red', cell(`${decision}: ${basis}`)),
            cell(outcome),
            cell(reason),
          ]),
        ]),
  );
}

export function verifyAuditLog(options: OutputOptions): void {
  const result = verifyAudit();
  const held = plural(result.entries, 'entry', 'entries');
  const summary = result.ok
    ? `The audit log is whole: ${held}.`
    : `${auditLogPath()} is broken at line ${result.line}: ${result.fault}. It holds for ${held} before that. To start a new log, move it and audit.head away.`;
  print(options, { summary, ...result }, () => summary);
  if (!result.ok) process.exitCode = 1;
}

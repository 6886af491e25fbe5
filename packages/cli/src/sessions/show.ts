import { type ElementName, elementPhrase } from '@peek/analysis/name-element';
import type { Moment } from '@peek/analysis/summary/timeline';
import { getSessionSummary } from '@peek/mcp/tools/get-session-summary';
import { collapseSpace } from '@peek/protocol/text';
import type { Gap } from '@peek/store/recording';
import { callTool } from '../call-tool';
import { localTime } from '../local-time';
import { type OutputOptions, print, style, table } from '../output';

export async function show(sessionId: string, options: OutputOptions): Promise<void> {
  const reply = await callTool(getSessionSummary, { sessionId }, { asOwner: true });
  print(options, reply, () => {
    const { title, url, startedAt, endedAt } = reply;
    const problems = reply.problems
      .toJSON()
      .map(({ ts, kind = '', id, message, count }) => [
        clock(ts),
        style('red', kind),
        id,
        collapseSpace(message) + times(count),
      ]);
    const gaps = reply.gaps.map(({ ts, to, missing, reason }: Gap) => [
      `${clock(ts)} to ${clock(to)}`,
      missing,
      reason,
    ]);
    return [
      `${style('bold', collapseSpace(title) || url)}\n${url}\nSession ${reply.sessionId}, ${localTime(startedAt)} to ${endedAt ? localTime(endedAt) : 'now'}`,
      section('Problems', problems) || 'No problem was recorded.',
      section('Timeline', reply.timeline.map(momentRow)),
      section('Not recorded', gaps),
    ]
      .filter(Boolean)
      .join('\n\n');
  });
}

function momentRow({ ts, kind, count, type, target, value, url, message, actions }: Moment): string[] {
  const details = [
    target && elementPhrase(target as ElementName),
    value && JSON.stringify(value),
    actions !== undefined && `${actions} actions, ending at`,
    url,
    message,
  ];
  return [clock(ts), String(type ?? kind), collapseSpace(details.filter(Boolean).join(' ')) + times(count)];
}

function section(heading: string, rows: string[][]): string {
  return rows.length > 0 ? `${style('bold', heading)}\n${table(rows)}` : '';
}

function clock(ts: number): string {
  return localTime(ts).slice(-8);
}

function times(count = 1): string {
  return count > 1 ? style('dim', ` ×${count}`) : '';
}

import { elementSentence } from '@peek/analysis/source/element-source';
import { framePhrase } from '@peek/analysis/source/sources';
import type { Trace } from '@peek/repro/trace/read-trace';
import type { Suspect } from '@peek/repro/trace/suspects';
import { style } from '../output';
import { type VerdictReply, verdictText } from './verdict-text';

/** A trace for a terminal. */
export function traceText(reply: VerdictReply & Partial<Trace>): string {
  const { suspects = [], element, origins = [], logs = [], coverage = [] } = reply;
  const rendered = elementSentence(element);
  return [
    verdictText({ ...reply, next: suspects.length > 0 ? undefined : reply.next }),
    rendered &&
      [`Element: ${rendered}`, ...valueLines({ props: element?.props, state: element?.state })].join('\n'),
    ...suspects.map((suspect, at) => suspectText(suspect, `${at + 1}. `)),
    origins.map(originLine).join('\n'),
    ...logs.map(({ file, line, expression, hits, note }) =>
      [
        style('bold', `${file}:${line} ${expression}`),
        ...hits.map(
          ({ step, value, error }) => `   ${style('dim', `step ${step}`)} ${error ?? JSON.stringify(value)}`,
        ),
        ...(note || hits.length === 0 ? [`   ${note ?? 'This line never ran.'}`] : []),
      ].join('\n'),
    ),
    ...coverage.map(({ file, ran = {}, notRun = [], note }) => {
      const counts = Object.entries(ran).map(([line, count]) =>
        count > 1 ? `${line} (${count} times)` : line,
      );
      const lines = `ran: ${counts.join(', ') || 'none'}\n   did not run: ${notRun.join(', ') || 'none'}`;
      return `${style('bold', `${file}, in the last step`)}\n   ${note ?? lines}`;
    }),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function suspectText({ why, code, args, locals, returned, ...frame }: Suspect, number: string): string {
  return [
    style('bold', number + framePhrase(frame)),
    `   ${why}`,
    ...(code?.split('\n') ?? []).map((line) => `   ${line.startsWith('>') ? line : style('dim', line)}`),
    ...valueLines({ args, locals, returned }),
  ].join('\n');
}

function valueLines(values: Record<string, unknown>): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : `   ${style('dim', name)} ${JSON.stringify(value)}`,
  );
}

function originLine(origin: Trace['origins'][number]): string {
  const value = JSON.stringify(origin.value);
  if (origin.kind === 'typed') return `${value} was typed in step ${origin.step}.`;
  if (origin.kind === 'reply') return `${value} is ${origin.field} in the reply to ${origin.request}.`;
  return `${value} is stored under ${origin.key}${origin.field ? `, as ${origin.field}` : ''}.`;
}

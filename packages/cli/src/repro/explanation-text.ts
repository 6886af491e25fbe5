import type { Explanation } from '@peek/analysis/explain/explain';
import { TRY_PEEK_RUN } from '@peek/analysis/explain/server-side';
import { elementPhrase } from '@peek/analysis/name-element';
import { elementSentence, placePhrase } from '@peek/analysis/source/element-source';
import { framePhrase } from '@peek/analysis/source/sources';
import type { Gap } from '@peek/store/recording';
import { localTime } from '../local-time';
import { style } from '../output';

/** An explanation for a terminal: the error in its source, then what led up to it, in order. */
export function explanationText({
  summary,
  error,
  element,
  hotUpdate,
  server = [],
  otherProblems = [],
  actions,
  requests,
  domChanges,
  gaps = [],
}: Explanation & { gaps?: Gap[] }): string {
  const events = [
    ...actions
      .filter(({ type }) => type !== 'submit')
      .map(({ ts, type, target, value }) => ({
        ts,
        text: [style('bold', type), target && elementPhrase(target), value && JSON.stringify(value)]
          .filter(Boolean)
          .join(' '),
      })),
    ...requests.map(({ ts, method, url, status, failure, responseBody, lastMessage, cors }) => {
      const outcome = style(
        failure || (status ?? 0) >= 400 ? 'red' : 'green',
        String(failure ?? status ?? 'no answer'),
      );
      const detail = cors ?? lastMessage?.text ?? responseBody;
      return {
        ts: lastMessage?.ts ?? ts,
        text: `${style('cyan', method)} ${url} → ${outcome}${detail ? `\n${' '.repeat(12)}${detail}` : ''}`,
      };
    }),
    ...server.map(({ ts, text, frames, code, join }) => ({
      ts,
      text: [
        `${style('magenta', join === 'exact' ? 'server' : 'server, by time')} ${text}`,
        ...(code === error?.code
          ? []
          : [...frames.map((frame) => `  at ${framePhrase(frame)}`), code ?? []].flat()),
      ]
        .join('\n')
        .replaceAll('\n', `\n${' '.repeat(12)}`),
    })),
    ...domChanges.map(({ ts, type, element, text, attribute, after }) => ({
      ts,
      text: style(
        'dim',
        `page: ${attribute ?? type} ${elementPhrase(element)}${text ? ` ${JSON.stringify(text)}` : after === undefined ? '' : ` → ${JSON.stringify(after)}`}`,
      ),
    })),
    ...(hotUpdate
      ? [{ ts: hotUpdate.ts, text: `${style('bold', 'hot update')} ${hotUpdate.files.join(', ')}` }]
      : []),
    ...gaps.map(({ ts, missing, reason }) => ({
      ts,
      text: style('yellow', `not recorded (${missing}): ${reason}`),
    })),
  ].sort((a, b) => a.ts - b.ts);
  return [
    error ? style(['red', 'bold'], error.message) : summary,
    ...(error?.frames ?? []).map((frame) => `  at ${framePhrase(frame)}`),
    ...(element?.renderedAt ? [`  rendered by ${elementSentence(element)}`] : []),
    ...(element?.handler?.file ? [`  handled at ${placePhrase(element.handler)}`] : []),
    ...(error?.code ? ['', error.code.replace(/^>.*/m, (line) => style('bold', line))] : []),
    ...(error?.codeNote ? [style('dim', error.codeNote)] : []),
    '',
    ...events.map(({ ts, text }) => `${style('dim', localTime(ts).slice(-8))}  ${text}`),
    ...(summary.includes(TRY_PEEK_RUN) ? ['', TRY_PEEK_RUN] : []),
    ...(otherProblems.length > 0 ? ['', 'Also recorded:'] : []),
    ...otherProblems.map(({ id, message }) => `  ${style('dim', id)}  ${message}`),
  ].join('\n');
}

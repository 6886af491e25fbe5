import { stripVTControlCharacters } from 'node:util';
import type { Row } from '@peek/protocol/rows';
import { clip, collapseSpace, plural } from '@peek/protocol/text';
import { formatViewport } from '@peek/protocol/viewport';
import type { Recording } from '@peek/store/recording';
import { requestPhrase } from '../describe-rows';
import { explain } from '../explain/explain';
import { elementPhrase, nameElement } from '../name-element';
import { wholeRequest } from '../server/whole-request';
import { framePhrase } from '../source/sources';

const MAX_STEPS = 100;
const MAX_SERVER_LINES = 5;
const MAX_BODY_CHARS = 2_000;

/** A bug report: the steps since the page loaded, the error in its source, and the requests that failed. Page text is always inside code. */
export function markdownText(recording: Recording): string[] {
  const { error, requests } = explain(recording, { limit: 10, maxChars: 100_000 }).explanation;
  const { id, origin, lastAt } = recording.info;
  const to = error?.ts ?? lastAt;
  const load = recording.loadAt(to);
  const window = { from: load?.ts, to };
  const failed = requests.flatMap((request) => {
    const row = recording.row(request.id);
    return row?.kind === 'request' && row.problem ? [row] : [];
  });
  const stack = [error?.message, ...(error?.frames ?? []).map((frame) => `    at ${framePhrase(frame)}`)];
  const gaps = recording.gaps(window);

  const blocks = [
    `# ${span(clip(error?.message ?? origin, 120))}`,
    [
      `- Page: ${span(recording.urlAt(to) ?? origin)}`,
      `- When: ${new Date(to).toISOString()}`,
      load && `- Viewport: ${formatViewport(load.viewport)}`,
      `- Recording: ${span(id)}`,
    ]
      .filter(Boolean)
      .join('\n'),
    '## Steps',
    steps(recording, load, to),
    '## What happened',
    error ? fence(stack.join('\n')) : 'No error or other problem was recorded.',
    error?.code && fence(error.code),
    failed.length > 0 && '## Failing requests',
    ...failed.flatMap((row) => requestBlocks(recording, row)),
    gaps.length > 0 && `Part of this was not recorded: ${gaps.map(({ reason }) => span(reason)).join(', ')}.`,
  ];
  return [blocks.filter(Boolean).join('\n\n'), '\n'];
}

function steps(recording: Recording, load: Row<'load'> | undefined, to: number): string {
  const actions = recording
    .rows('action', { from: load?.ts, to })
    .filter(({ type }) => type !== 'scroll' && type !== 'submit');
  const earlier = actions.length - MAX_STEPS;
  const lines = [
    load && `Open ${span(load.url)}`,
    earlier > 0 && `(${plural(earlier, 'step')} left out)`,
    ...actions.slice(-MAX_STEPS).map(stepText),
  ];
  return lines
    .filter(Boolean)
    .map((line, at) => `${at + 1}. ${line}`)
    .join('\n');
}

function stepText({ type, load, target, value = '', masked, drop }: Row<'action'>): string {
  const [element, end] = [target, drop].map((place) =>
    place ? span(elementPhrase(nameElement(load, place))) : 'the page',
  );
  const text = masked ? 'a masked value' : span(clip(value, 200));
  const phrases: Partial<Record<typeof type, string>> = {
    dblclick: `Double-click ${element}`,
    fill: value ? `Type ${text} into ${element}` : `Clear ${element}`,
    press: `Press ${text} in ${element}`,
    select: `Choose ${text} in ${element}`,
    drag: `Drag ${element} to ${end}`,
    upload: `Upload ${text} with ${element}`,
  };
  return phrases[type] ?? `${type.replace(/^./, (first) => first.toUpperCase())} ${element}`;
}

function requestBlocks(recording: Recording, row: Row<'request'>): string[] {
  const { requestBody, responseBody, server = [] } = wholeRequest(recording, row);
  const body = (label: string, text: string | undefined): string[] =>
    text ? [label, fence(clip(text, MAX_BODY_CHARS))] : [];
  return [
    span(requestPhrase(row)),
    ...body('Sent:', requestBody?.text),
    ...body('Received:', responseBody?.text),
    ...server
      .slice(-MAX_SERVER_LINES)
      .flatMap(({ text, code, join }) => [
        ...body(join === 'exact' ? 'The server logged:' : 'Meanwhile, the server logged:', text),
        ...(code ? [fence(code)] : []),
      ]),
  ];
}

/** More backticks than the text has in a row, so that it cannot close its own code. */
function ticksAround(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** A report is often printed, and a terminal would obey a page's escape codes. */
function plain(text: string): string {
  return stripVTControlCharacters(text.replace(/\r\n?/g, '\n')).replace(/(?![\n\t])\p{Cc}/gu, '');
}

function span(text: string): string {
  const line = collapseSpace(plain(text)) || ' ';
  const ticks = ticksAround(line, 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : ticks + line + ticks;
}

function fence(text: string): string {
  const lines = plain(text);
  const ticks = ticksAround(lines, 3);
  return `${ticks}\n${lines}\n${ticks}`;
}

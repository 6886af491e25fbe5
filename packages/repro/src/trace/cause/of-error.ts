import type { StoredScript } from '@peek/analysis/source/stored-script';
import type { Row } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import type { Site } from '../probes/site';
import type { ServedCode } from '../served-code';
import { type Clue, reason } from './clue';
import type { Dependences } from './dependences';
import { before, type Call, type Event, type EventLog } from './event-log';
import type { Findings } from './of-step';
import { isFunction, isNullish, isText } from './values';

const MAX_FRAMES = 5;
const THROWN = 4;

export interface Thrown {
  message: string;
  stack?: string;
  /** The index of an event soon after the throw. */
  index: number;
  /** It was only logged, and the stack is that of the call which logged it. */
  isLog?: boolean;
}

/** The error behind a console row. A logger's own stack says nothing, so one that the app caught is preferred. */
export function thrownBehind(row: Row<'console'>, log: EventLog, stepStart: number): Thrown {
  const all = caughtErrors(log, 0, true);
  const named = all.findLast(
    ({ message }) => message.length > 10 && row.message.includes(message.replace(/^\w*: /, '')),
  );
  const recent = row.source === 'console' ? all.findLast(({ index }) => index >= stepStart) : undefined;
  return (
    named ??
    recent ?? {
      message: row.message,
      stack: row.stack,
      index: log.events.length,
      isLog: row.source === 'console' && !/Error\b/.test(row.message),
    }
  );
}

/** The errors that the app's code caught from an event on, or with `seen`, all that it met. */
export function caughtErrors(log: EventLog, from: number, seen = false): Thrown[] {
  return [...log.errors]
    .flatMap(([key, error]) => {
      const events = log.byValue.get(key) ?? [];
      const met = events.find(({ site }) => site.kind === 'binding') ?? (seen ? events.at(-1) : undefined);
      const index = met?.index ?? (seen ? log.uncaught.find(({ value }) => value === key)?.index : undefined);
      return index !== undefined && index >= from ? { ...error, index } : [];
    })
    .sort((a, b) => a.index - b.index);
}

/** The app's frames at a throw, and the values that the innermost had just read. */
export function findingsOfError(
  thrown: Thrown,
  code: ServedCode,
  log: EventLog,
  dependences: Dependences,
  weight: number,
): Findings {
  const clues: Clue[] = [];
  const seeds: Findings['seeds'] = [];
  const verb = thrown.isLog ? 'logged' : 'threw';
  const message = clip(thrown.message.split('\n', 1)[0] ?? '', 2_000);
  for (const [depth, { script, offset }] of code.framesOf(thrown.stack).slice(0, MAX_FRAMES).entries()) {
    const call = callAt(script, offset, code.sites, log, thrown.index);
    const last = before(call?.events, thrown.index, 12);
    const why =
      depth === 0
        ? reason`It ${verb}: ${message}`
        : reason`It is caller ${String(depth)} of the code that ${verb} it.`;
    clues.push({
      script,
      offset,
      call,
      event: last[0],
      why,
      score: weight * (depth === 0 ? THROWN : 0.8 / depth),
    });
    if (!call) continue;
    // The parts of an expression that never ended are what it was working on.
    const open = last.filter(({ whole, site, value }) => !whole && site.parent && !isFunction(value));
    const missing = last.find(({ value, site }) => isNullish(value) && site.kind !== 'binding');
    const tests = last.some(({ site }) => site.role === 'throw')
      ? before(dependences.testsOf(call), thrown.index, 2)
      : [];
    const share = weight * (depth === 0 ? 1 : 0.5);
    const bad =
      depth === 0 && /of (undefined|null)|is (undefined|null)|not iterable/.test(message) && missing;
    for (const event of bad ? [bad] : [...open.slice(0, 4), ...tests]) seeds.push({ event, bearing: share });
  }
  return { clues, seeds };
}

/** The latest call of the function around a place, and best one that never returned. */
function callAt(
  script: StoredScript,
  offset: number,
  sites: Site[],
  log: EventLog,
  index: number,
): Call | undefined {
  const fn = sites.findLast(
    (site) =>
      site?.kind === 'function' && site.script === script && site.start <= offset && offset < site.end,
  );
  const calls = before(fn && log.callsOf.get(fn), index, 200);
  return calls.find(({ result }) => !result || result.index > index) ?? calls[0];
}

/** The call that was last given a request's address, and so all that it was given. */
export function seedsOfRequest({ url }: Row<'request'>, log: EventLog): Findings['seeds'] {
  const path = url.replace(/^\w+:\/\/[^/]+|\?.*/g, '');
  const names = ({ value }: Event) => {
    const own = isText(value) && value.slice(1).replace(/^\w+:\/\/[^/]+|\?.*/gs, '');
    return !!own && own.length > 1 && path.endsWith(own);
  };
  const given =
    log.events.findLast((event) => event.site.role === 'argument' && names(event)) ??
    log.events.findLast(names);
  if (given) return [{ event: given.whole ?? given, bearing: 1, byValue: true }];
  // A literal argument is not logged.
  const literal = log.events.findLast(
    ({ site }) =>
      site.kind === 'call' && site.script.text.slice(site.start, site.end).includes(path) && !site.callbacks,
  );
  return literal ? [{ event: literal, bearing: 1, byValue: true }] : [];
}

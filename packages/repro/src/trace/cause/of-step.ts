import { carries } from '../probes/callees';
import { type Clue, clueAt, reason } from './clue';
import type { Dependences } from './dependences';
import type { Call, Event, EventLog } from './event-log';
import type { Reached } from './slice';
import { isFalsy } from './values';

const INPUTS =
  /click|input|change|submit|key|(pointer|mouse|touch)(down|up|start|end)|drop|dragend|paste|blur|focusout|wheel/;
const MAX_CALLS = 2_000;

export interface Findings {
  clues: Clue[];
  seeds: Reached[];
}

/** The calls that an input set going from an event on, without those that only render its result. */
export function handlingOf(log: EventLog, from: number): Call[] {
  const handling = new Set<Call>();
  let hasHandler = false;
  for (const call of log.calls) {
    if (call.start < from || call.renders || handling.size >= MAX_CALLS) continue;
    const isHandler = INPUTS.test(call.during ?? '') && call.fn?.isInline !== true;
    hasHandler ||= isHandler;
    // What a timer, a reply or a store calls has no caller among the app's own functions.
    if (call.caller ? handling.has(call.caller) : hasHandler) handling.add(call);
  }
  // A derived value is computed in the same event as the handler that changed it, but does nothing.
  const active = new Set<Call>();
  const rootOf = (call: Call): Call =>
    call.caller && handling.has(call.caller) ? rootOf(call.caller) : call;
  for (const call of handling) {
    const returnsValue = call.result && !/^[ul?]$/.test(call.result.value);
    if (call.events.some(isDeed) || (!call.caller && !returnsValue) || active.size === 0)
      active.add(rootOf(call));
  }
  return [...handling].filter((call) => active.has(rootOf(call)));
}

/** Where the handlers of a step left off, and what they did. `weight` is 1 where the step itself is the symptom. */
export function findingsOfStep(
  log: EventLog,
  from: number,
  dependences: Dependences,
  weight: number,
): Findings {
  const clues: Clue[] = [];
  const seeds: Reached[] = [];
  // A framework runs its effects in the same event, after it has rendered.
  const rendered = new Map<string | undefined, number>();
  for (const { start, renders, during } of log.calls)
    if (renders && start >= from && !rendered.has(during)) rendered.set(during, start);
  const rootOf = (call: Call): Call => (call.caller ? rootOf(call.caller) : call);
  for (const call of handlingOf(log, from)) {
    const isInput = INPUTS.test(call.during ?? '');
    const isHandler = isInput && rootOf(call).start < (rendered.get(call.during) ?? Infinity);
    const runs = (call.fn && log.callsOf.get(call.fn)) ?? [];
    const isNew = (runs[0]?.start ?? 0) >= from;
    // A listener for every key or press mostly finds that it is not meant.
    const isGeneral = !call.caller && /key|down|up/.test(call.during ?? '') && (weight < 1 || !isNew);
    const share = weight * (isHandler ? (isGeneral ? 0.55 : 1) : isInput ? 0.4 : 0.6);
    const deeds = call.events.filter(isDeed);
    for (const test of dependences.testsOf(call)) {
      const [ifTrue, ifFalse] = test.site.branches ?? [];
      const [taken, other] = isFalsy(test.value) ? [ifFalse, ifTrue] : [ifTrue, ifFalse];
      const leaves =
        taken === 'leaves' &&
        !deeds.some(({ index }) => index > test.index) &&
        call.result?.site.kind === 'exit';
      const skips =
        (taken === 'nothing' && other === 'acts') ||
        (test.site.cases && !test.site.cases.includes(test.value));
      if (!leaves && !skips) continue;
      const isLast = !deeds.some(({ index }) => index > test.index);
      const why = leaves
        ? reason`It ran in the last step and left here, since its condition was ${test}.`
        : reason`It ran in the last step and skipped this branch, since its condition was ${test}.`;
      clues.push(clueAt(test, share * (leaves ? 2 : isLast && weight === 1 ? 1.5 : 0.9), why));
      seeds.push({ event: test, bearing: share * (isLast ? 1 : 0.7) });
      const answer = leaves && answerBehind(test, dependences);
      if (answer)
        clues.push(
          clueAt(
            answer,
            share * 1.7,
            reason`It returned ${answer}, for which the last step's handler left early.`,
          ),
        );
    }
    for (const deed of deeds.slice(-10)) seeds.push({ event: deed, bearing: share * 0.8 });
    for (const deed of deeds.filter((each) => changesNothing(each, call)))
      clues.push(
        clueAt(
          deed,
          share * 1.6,
          reason`It set ${deed.site.writes ?? ''} to ${deed} in the last step, which it was already.`,
        ),
      );
    const [entry] = call.events;
    if (entry && isHandler && !call.fn?.isInline)
      clues.push(
        clueAt(
          entry,
          share * (isNew && runs.length === 1 && !onlyForwards(call) ? 1.15 : 0.55),
          reason`It ran for the last step's ${call.during ?? ''} event.`,
        ),
      );
  }
  return { clues, seeds };
}

function onlyForwards({ events }: Call): boolean {
  return events.every(
    ({ site, callees }) =>
      site.kind !== 'assignment' &&
      (site.kind !== 'call' || callees || /^\$?emits?$|^dispatch$/.test(site.name ?? '')),
  );
}

/** A write, or a call of the browser's or a library's, which may have an effect. */
function isDeed({ site, callees }: Event): boolean {
  if (site.handedOver || site.mutates || (site.kind === 'assignment' && !site.parent)) return true;
  return site.kind === 'call' && !site.role && !site.parent && !callees && !carries(site.name);
}

/** The result of the app's own function that a condition turned on. */
function answerBehind(test: Event, dependences: Dependences): Event | undefined {
  const near = [test];
  for (const event of near) {
    if (event.call !== test.call)
      return event.site.role === 'return' && event.index > test.call.start && !event.call.fn?.isInline
        ? event
        : undefined;
    const inputs = dependences.of(event).filter(({ on, share }) => share > 0.9 && on.index > test.call.start);
    if (near.length < 20) near.push(...inputs.map(({ on }) => on));
  }
  return undefined;
}

/** A write of a computed value that its own call had just read under the same name. */
function changesNothing({ site, value, index }: Event, { events }: Call): boolean {
  if (!site.writes || !/^(assignment|operator|choice)$/.test(site.kind) || !/^[nsb]/.test(value))
    return false;
  return events.some(
    (each) =>
      each.index < index &&
      each.site.reads === site.writes &&
      each.value === value &&
      each.site.id > site.id &&
      each.site.id <= site.last,
  );
}

import type { StoredScript } from '@peek/analysis/source/stored-script';
import type { StandIn, TracedElement } from '@peek/injected/trace/describe-element';
import { isSameFile } from '@peek/protocol/find-scripts';
import type { ValueKey } from '@peek/protocol/probe-log';
import { sourcePath } from '@peek/protocol/source-path';
import { collapseSpace } from '@peek/protocol/text';
import { renders } from '../probes/callees';
import { codeOf, type Site } from '../probes/site';
import { type Clue, clueAt, reason } from './clue';
import type { Dependences } from './dependences';
import type { Event, EventLog } from './event-log';
import { oddityOf } from './oddities';
import type { Findings } from './of-step';
import type { Reached } from './slice';
import { isFunction, isObject, textOf } from './values';

const INNER_BEARING = 0.85;
/** An element with more texts is a list or a panel, and is more likely wrong in which parts it has than in one of them. */
const MAX_TEXTS_OF_VALUE = 5;
const ROW_BEARING = 0.65;
const MIN_TEXT_CHARS = 3;

/** The events by which the app's code last described or patched an element. */
export function seedsOfElement(
  { standIns, texts }: TracedElement,
  log: EventLog,
  dependences: Dependences,
): Reached[] {
  const seedsOf = (wanted: StandIn, bearing: number): Reached[] =>
    standIns
      .flatMap(([key, kind]) => (kind === wanted ? usesOf(key, log, dependences) : []))
      .map((event) => ({ event, bearing }));
  const own = seedsOf('itself', 1);
  const seeds = [
    ...own,
    ...seedsOf('inner', texts.length > MAX_TEXTS_OF_VALUE ? ROW_BEARING : INNER_BEARING),
  ];
  // A wrapper that spreads its props says nothing itself.
  const passesOn = ({ parts, site }: Event): boolean =>
    parts.some((part) =>
      site.kind === 'object'
        ? !part.site.role && isObject(part.value)
        : part.site.kind === 'object' && passesOn(part),
    );
  if (own.length === 0 || own.some(({ event }) => passesOn(event)))
    seeds.push(...seedsOf('outer', INNER_BEARING));
  const isShown = ({ event }: Reached) =>
    event.parts.some(({ value }) => !isFunction(value) && value !== event.parts[0]?.value);
  if (!seeds.some(isShown)) return [...seeds, ...texts.flatMap((text) => seedsOfText(text, log))];
  // A library between the two may have hidden the way by which a text came.
  const makers =
    texts.length > MAX_TEXTS_OF_VALUE ? [] : texts.flatMap((text) => makerOfText(text, log) ?? []);
  return [...seeds, ...makers.map((event) => ({ event, bearing: INNER_BEARING, byValue: true }))];
}

/** The latest computation that gave a text which none of its parts was. */
function makerOfText(text: string, log: EventLog): Event | undefined {
  const events =
    text.length < MIN_TEXT_CHARS ? [] : (log.byValue.get(`s${text}`) ?? log.byValue.get(`n${text}`));
  return events?.findLast(
    ({ site, value, parts, callees }) =>
      /^(operator|call|choice)$/.test(site.kind) &&
      !site.reads &&
      !renders(site.name) &&
      ![...parts, ...(callees ?? []).flatMap(({ result }) => result ?? [])].some(
        (part) => part.value === value,
      ),
  );
}

/** What is odd in the component that holds an element. A compiler's plumbing may hide how that reached the element. */
export function findingsOfComponent(file: string, isEmpty: boolean, log: EventLog): Findings {
  const holding = new Map<StoredScript, boolean>();
  const latest = new Map<Site, Event>();
  for (const event of log.events) {
    const { script } = event.site;
    if (!holding.has(script))
      holding.set(
        script,
        script.sources.some((source) => isSameFile(source.file, file)),
      );
    if (holding.get(script)) latest.set(event.site, event);
  }
  const own = [...latest.values()].filter(({ site }) =>
    isSameFile(sourcePath(site.script.originalAt(site.start)?.source ?? ''), file),
  );
  const clues = own.flatMap((event) => {
    const odd = oddityOf(event);
    return odd ? clueAt(event, 1.3, reason`${odd}. It is in the element's own component.`) : [];
  });
  const tests = isEmpty
    ? own.filter(({ site, call }) => site.role === 'test' && call.renders).slice(-20)
    : [];
  return { clues, seeds: tests.map((event) => ({ event, bearing: ROW_BEARING })) };
}

function usesOf(key: ValueKey, log: EventLog, dependences: Dependences): Event[] {
  const [first, ...later] = log.byValue.get(key) ?? [];
  if (!first) return [];
  const latest = new Map<Site, Event>();
  if (first.site.kind === 'object' || renders(first.site.name)) latest.set(first.site, first);
  for (const { whole: outer } of [first, ...later]) {
    // `row.classList.add(…)` and `row.style.color = …` change the row too.
    const whole = outer?.site.kind === 'member' ? outer.whole : outer;
    const patches =
      whole?.site.kind === 'call'
        ? !/^(sibling|(first_|only_)?child|reset|delegated?|event)$|Listener$|^query/.test(
            whole.site.name ?? '',
          )
        : whole?.site.mutates;
    if (whole && patches && whole.parts[0] && (whole.parts[0] === outer || whole.parts[0].value === key))
      latest.set(whole.site, whole);
  }
  // A block's condition and a list's items are functions, which the framework calls when it likes.
  const asked = [...latest.keys()].flatMap(({ callbacks = [] }) =>
    callbacks.flatMap((fn) => log.callsOf.get(fn)?.at(-1) ?? []),
  );
  return [
    ...latest.values(),
    ...asked.flatMap((call) => [...(call.result ? [call.result] : []), ...dependences.testsOf(call)]),
  ];
}

/** The latest event whose value is a text, or else holds it with the least around it. */
export function seedsOfText(text: string, log: EventLog): Reached[] {
  let best: { key: ValueKey; misfit: number } | undefined;
  for (const key of log.byValue.keys()) {
    const own = textOf(key);
    if (!own) continue;
    const [shorter, longer] = own.length < text.length ? [own.trim(), text] : [text, own];
    const fits = shorter.length >= MIN_TEXT_CHARS ? longer.includes(shorter) : longer === shorter;
    const misfit = longer.length / shorter.length;
    if (fits && (longer === own || misfit < 4) && misfit < (best?.misfit ?? Infinity)) best = { key, misfit };
  }
  const event = best && log.byValue.get(best.key)?.at(-1);
  return event ? [{ event, bearing: INNER_BEARING, byValue: true }] : [];
}

/** The function that first returned what the element shows, having been given no such value. */
export function cluesOfShown(texts: string[], slice: Reached[]): Clue[] {
  const shown = texts.join(' ');
  const isShown = ({ value }: Event): boolean => {
    const own = collapseSpace(textOf(value) ?? '');
    return own.length > 0 && (texts.includes(own) || (own.length >= MIN_TEXT_CHARS && shown.includes(own)));
  };
  return slice.flatMap(({ event, bearing, byValue }) => {
    const { call, site, value } = event;
    if (site.role !== 'return' || call.fn?.isInline || call.renders || !isShown(event) || bearing < 0.8)
      return [];
    const wasGiven = call.events.some(
      (each) =>
        each.value === value &&
        (each.site.role === 'parameter' ||
          each.site.kind === 'member' ||
          each.callees?.some(({ fn }) => !fn?.isInline)),
    );
    // A formatter only spells out the number that it was given.
    const digits = value.match(/\d+/)?.[0];
    const spells = call.events.some(
      (each) => each.site.role === 'parameter' && each.value.match(/^n-?(\d+)/)?.[1] === digits,
    );
    if (wasGiven || (digits && spells)) return [];
    const why = reason`It is the first to return ${event}, which the element shows.`;
    return clueAt(event, bearing * (site.kind === 'literal' ? 1.4 : 1.05), why, byValue);
  });
}

/** For an element that is not there: what decided against the code that names it. */
export function seedsOfAbsent(
  words: string[],
  sites: Site[],
  log: EventLog,
  dependences: Dependences,
): Reached[] {
  const naming = sites.filter(
    (site) => site.kind === 'literal' && site.fn && words.some((word) => codeOf(site).includes(word)),
  );
  return naming.slice(0, 20).flatMap((site) => {
    const call = site.fn && log.callsOf.get(site.fn)?.at(-1);
    if (!call || call.events.some((event) => event.site === site)) return [];
    const around = call.events.find(
      ({ site: { id, last }, value }) => id < site.id && site.id <= last && !isObject(value),
    );
    return (around ? [around] : dependences.testsOf(call).slice(-2)).map((event) => ({ event, bearing: 1 }));
  });
}

import type { TracedElement } from '@peek/injected/trace/describe-element';
import type { ValueKey } from '@peek/protocol/probe-log';
import { collapseSpace } from '@peek/protocol/text';
import { renders } from '../probes/callees';
import { codeOf, type Site } from '../probes/site';
import { type Clue, clueAt, reason } from './clue';
import type { Dependences } from './dependences';
import type { Event, EventLog } from './event-log';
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
  const seeds = standIns.flatMap(([key, isItself]) =>
    usesOf(key, log, dependences).map((event) => ({
      event,
      bearing: isItself ? 1 : texts.length > MAX_TEXTS_OF_VALUE ? ROW_BEARING : INNER_BEARING,
    })),
  );
  const isShown = ({ event }: Reached) =>
    event.parts.some(({ value }) => !isFunction(value) && value !== event.parts[0]?.value);
  return [...seeds, ...(seeds.some(isShown) ? [] : texts.flatMap((text) => seedsOfText(text, log)))];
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

import { carries, renders } from '../probes/callees';
import type { Site } from '../probes/site';
import { type Clue, clueAt, type Reason, reason } from './clue';
import type { Dependences } from './dependences';
import type { Event } from './event-log';
import { oddityOf } from './oddities';
import { isNullish, isNumeral, isObject } from './values';

const MIN_BEARING = 0.08;
const MAX_EVENTS = 40_000;
const LEVELS = 100;
const ODD = 3;
/** What runs once as a module loads is seldom wrong in one case only. */
const CONSTANT = 0.6;
const MAX_HOPS = 20;

/** An event that the symptom depends on, and how directly: 1 is the symptom's own value. */
export interface Reached {
  event: Event;
  bearing: number;
  byValue?: boolean;
  /** Nothing that the app's code did explains its value. */
  isInput?: boolean;
  isSeed?: boolean;
}

/** All that the seeds depend on, as far back as it still bears on them. */
export function sliceFrom(seeds: Reached[], dependences: Dependences): Reached[] {
  const reached = new Map<Event, Reached>();
  const levels: Reached[][] = Array.from({ length: LEVELS + 1 }, () => []);
  const offer = (next: Reached) =>
    next.bearing >= MIN_BEARING && levels[Math.round(next.bearing * LEVELS)]?.push(next);
  for (const seed of seeds) offer({ ...seed, isSeed: true });
  for (const level of levels.toReversed())
    for (const next of level) {
      if (reached.has(next.event) || reached.size >= MAX_EVENTS) continue;
      const found = dependences.of(next.event);
      reached.set(next.event, { ...next, isInput: !found.some(({ on }) => on.value === next.event.value) });
      for (const { on, share, byValue } of found)
        if (!reached.has(on))
          offer({ event: on, bearing: next.bearing * share, byValue: next.byValue || byValue });
    }
  return [...reached.values()];
}

/** A clue for each event of a slice that computes or decides something. `symptom` names what the slice began at. */
export function cluesOf(slice: Reached[], dependences: Dependences, symptom: string): Clue[] {
  const best = new Map<Site, Clue>();
  const add = (clue: Clue) => {
    const { site } = clue.event as Event;
    if (clue.score > (best.get(site)?.score ?? 0)) best.set(site, clue);
  };
  const missed = missedValues(slice, dependences);
  for (const { event, bearing, byValue, isInput } of slice) {
    const odd = oddityOf(event);
    if (odd) add(clueAt(event, bearing * ODD, reason`${odd}. ${symptom} depends on that.`, byValue));
    else
      add(
        clueAt(
          event,
          bearing * weightOf(event) * (event.call.fn ? 1 : CONSTANT),
          reason`${deedOf(event)}. ${symptom} depends on that.`,
          byValue,
        ),
      );

    const numeral = odd && event.parts.find(({ value }) => isNumeral(value));
    const kept = numeral && firstKeeper(numeral, dependences);
    if (kept)
      add(
        clueAt(
          kept,
          bearing * ODD * 0.8,
          reason`It handed on ${kept} as text, which is later used as a number.`,
          byValue,
        ),
      );

    const holder =
      event.site.kind === 'member' && event.value === 'u' && isInput ? event.parts[0] : undefined;
    const maker = holder && isObject(holder.value) ? firstMaker(holder, dependences) : undefined;
    const { name } = event.site;
    if (!holder || !name || !missed.has(event)) continue;
    add(
      clueAt(
        event,
        bearing * 1.3,
        reason`It reads ${name}, which ${holder} does not have. ${symptom} depends on that.`,
        byValue,
      ),
    );
    if (maker?.site.kind === 'object' && !maker.call.renders)
      add(
        clueAt(
          maker,
          bearing * 2,
          reason`It made ${maker} with no ${name}. ${symptom} depends on that.`,
          byValue,
        ),
      );
  }
  return [...best.values()];
}

/** Where an `undefined` went that did harm. Most are only optional fields. */
function missedValues(slice: Reached[], dependences: Dependences): Set<Event> {
  const missed = new Set<Event>();
  for (const { event, isSeed } of slice) {
    const { site, value, parts } = event;
    const isShown = /^(children|value)$/.test(site.writes ?? '') && event.call.renders;
    if (value === 'u' && (isSeed || isShown || site.cases)) missed.add(event);
    if (/toDisplayString|^set_(text|data)/.test(site.name ?? '') || oddityOf(event))
      for (const part of parts) if (part.value === 'u') missed.add(part);
  }
  for (const event of missed)
    for (const { on } of dependences.of(event)) if (on.value === 'u') missed.add(on);
  return missed;
}

/** The earliest place at which the app stored or returned a value, unchanged since. */
function firstKeeper(event: Event, dependences: Dependences): Event | undefined {
  let kept: Event | undefined;
  let at: Event | undefined = event;
  for (let hops = 0; at && hops < MAX_HOPS; hops++) {
    if (!at.call.renders && at.site.kind !== 'binding' && (at.site.writes || at.site.role === 'return'))
      kept = at;
    const { index, value }: Event = at;
    at = dependences.of(at).find(({ on }) => on.value === value && on.index < index)?.on;
  }
  return kept;
}

/** What made an object, or the object that it is a copy of. */
function firstMaker(event: Event, dependences: Dependences): Event | undefined {
  let maker = dependences.makerOf(event.value);
  for (let hops = 0; hops < MAX_HOPS; hops++) {
    const spread =
      maker?.site.kind === 'object' && maker.parts.find(({ site, value }) => !site.role && isObject(value));
    const earlier = spread ? dependences.makerOf(spread.value) : undefined;
    if (earlier?.site.kind !== 'object') break;
    maker = earlier;
  }
  return maker;
}

/** How much can go wrong in an event itself. Handing a value on seldom does. */
function weightOf({ site, callees, value, call, parts }: Event): number {
  const isIdle =
    site.role !== 'test' && site.kind !== 'operator' && !site.mutates && parts[0]?.value === value;
  if (
    isIdle &&
    (site.kind === 'choice' || (site.kind === 'call' && !renders(site.name) && !carries(site.name)))
  )
    return isNullish(value) ? 0.2 : 0.55;
  // A search by id.
  if (site.name === '===' && call.fn?.isInline && parts.length === 2) return 0.7;
  const own = callees?.some(({ fn }) => !fn?.isInline);
  if (site.role === 'test' && site.kind !== 'call') return 0.9;
  switch (site.kind) {
    case 'operator':
      return site.name !== '`' ? 1 : call.renders ? 0.3 : 0.5;
    case 'choice':
      return 0.9;
    case 'call':
      if (
        renders(site.name) ||
        site.script.text.startsWith('$.', site.start) ||
        (value === 'u' && parts.length === 0)
      )
        return 0.1;
      return own ? 0.3 : carries(site.name) || site.reads ? 0.15 : 0.9;
    case 'literal':
      return site.role === 'property' && call.renders ? 0.05 : call.fn ? 0.6 : 0.3;
    case 'assignment':
      return 0.4;
    case 'exit':
      return isNullish(value) ? 0.5 : 0.1;
    case 'object':
      return call.renders ? 0.05 : 0.35;
    default:
      return site.role === 'property' || site.role === 'return' || site.handedOver ? 0.25 : 0.1;
  }
}

function deedOf(event: Event): Reason {
  const { site, parts } = event;
  const inputs = parts.filter(({ value }) => value !== '?').slice(0, 3);
  const from = inputs.flatMap((part, at) => [at === 0 ? ' from ' : ' and ', part]);
  if (site.role === 'test') return reason`Its condition was ${event}${site.kind === 'operator' ? from : ''}`;
  if (site.kind === 'call' && site.mutates && inputs[0])
    return reason`It changed ${inputs[0]} with ${site.name ?? 'a call'}`;
  if (site.kind === 'call' && renders(site.name)) return reason`It renders the element`;
  if (site.kind === 'operator' || site.kind === 'call' || site.kind === 'choice')
    return reason`It computed ${event}${from}`;
  if (site.role === 'return') return reason`It returned ${event}`;
  return site.writes ? reason`It set ${site.writes} to ${event}` : reason`It read ${event}`;
}

import type { ValueKey } from '@peek/protocol/probe-log';
import { renders } from '../probes/callees';
import type { Site } from '../probes/site';
import { append, before, type Call, type Event, type EventLog } from './event-log';
import { isDistinctive, isFunction, isNullish, isObject } from './values';

/** How much of an event's bearing on the symptom passes to what it depends on. */
const SHARE = {
  same: 1,
  attribute: 0.72,
  part: 0.95,
  test: 0.8,
  change: 0.85,
  holder: 0.6,
  match: 0.8,
  guard: 0.6,
};
/** The props that say what an element holds, which is more often what is wrong than its other attributes are. */
const CONTENT =
  /^(children|value|modelValue|checked|label|text|title|options?(List)?|items|data|rows|src|innerHTML|textContent)$/;
const MAX_CANDIDATES = 50;
const MAX_CALLEES = 12;
const MAX_TESTS = 6;
const MAX_CHANGES = 12;

export interface Dependence {
  on: Event;
  share: number;
  /** Only an equal value links the two. */
  byValue?: boolean;
}

/**
 * What each event's value depends on. Libraries are not probed, so where a value passes through one, such as a store,
 * it is found again by its name and its value.
 */
export class Dependences {
  private readonly writes = new Map<string, Event[]>();
  /** What the functions of each name returned. */
  private readonly results = new Map<string, Event[]>();
  /** Where each distinctive value was returned or handed over. */
  private readonly handed = new Map<ValueKey, Event[]>();
  private readonly makers = new Map<ValueKey, Event | undefined>();
  private readonly changes = new Map<ValueKey, Event[]>();
  private readonly tests = new Map<Call, Event[]>();

  constructor(private readonly log: EventLog) {
    for (const event of log.events) {
      const { site, call, value } = event;
      const name = site.writes ?? (site.role === 'return' ? call.fn?.name : undefined);
      if (name)
        append(
          this.writes,
          `${name} ${site.delta ? `n${Number(value.slice(1)) + site.delta}` : value}`,
          event,
        );
      if (name && site.role === 'return') append(this.results, name, event);
      if ((site.role === 'return' || site.handedOver) && isDistinctive(value))
        append(this.handed, value, event);
      if (site.role === 'test' && !site.parent) append(this.tests, call, event);
      const changed = site.mutates && holderOf(event);
      if (changed) append(this.changes, changed, event);
    }
  }

  of(event: Event): Dependence[] {
    const { site, call, value, index } = event;
    const found: Dependence[] = [];
    const add = (events: readonly (Event | undefined)[], share: number) => {
      for (const on of events) if (on && on !== event && !isFunction(on.value)) found.push({ on, share });
    };
    const isRead = site.kind === 'name' || site.kind === 'member' || site.kind === 'binding';
    const write = isRead || (site.reads && !event.callees) ? this.writeOf(event) : undefined;
    if (write) found.push(write);

    if (site.kind === 'member') {
      // A property that is not there, or that nothing of the app's wrote, is the object's doing.
      const isMeasure = site.name === 'length' || site.name === 'size' || !site.name;
      add(event.parts, !write && (isNullish(value) || isMeasure) ? SHARE.same : SHARE.holder);
    } else if (site.kind === 'binding') {
      const source = site.source && before(call.events, index, 200).find((each) => each.site === site.source);
      const whole =
        source && (source.parts.length > 0 ? source : call.events.find((each) => each.site === site.source));
      add([whole], write ? SHARE.holder : SHARE.part);
      if (call.fn?.isInline) add(call.from?.parts ?? [], SHARE.holder);
    } else if (site.kind === 'object' && !event.parts.some((part) => part.call.renders))
      add(event.parts, SHARE.test);
    else if (site.kind === 'object')
      for (const part of event.parts)
        add([part], CONTENT.test(part.site.writes ?? 'children') ? SHARE.same : SHARE.attribute);
    else add(event.parts, renders(site.name) || site.kind !== 'operator' ? SHARE.same : SHARE.part);

    const callees = event.callees?.slice(-MAX_CALLEES) ?? [];
    add(
      callees.map(({ result }) => result),
      SHARE.same,
    );
    // A memo or a derived value runs its function at another time than it is read.
    for (const fn of callees.length === 0 && !site.name?.startsWith('add') ? (site.callbacks ?? []) : [])
      add(
        before(this.log.callsOf.get(fn), index, 1).map(({ result }) =>
          result?.value === value ? result : undefined,
        ),
        SHARE.same,
      );
    if (site.kind === 'await') add([event.parts[0]?.callees?.at(-1)?.result], SHARE.same);
    if (!site.parent && !isRead)
      add(
        this.testsBefore(event),
        site.role === 'return' || site.role === 'throw' ? SHARE.test : SHARE.guard,
      );
    else if (site.role === 'return') add(this.testsBefore(event), SHARE.test);
    if (site.handedOver || site.mutates) add(this.guardsOf(event), SHARE.guard);

    if (isObject(value) && (isRead || site.reads)) {
      add(before(this.changes.get(value), index, MAX_CHANGES), SHARE.change);
      add([this.makerOf(value)], SHARE.same);
    }
    return found;
  }

  /** The literal that made an object, or else the first event that had it. */
  makerOf(value: ValueKey): Event | undefined {
    if (!this.makers.has(value)) this.makers.set(value, this.findMaker(value));
    return this.makers.get(value);
  }

  /** A store may hand out a copy or a proxy, which is then known by the fields that were read from it. */
  private findMaker(value: ValueKey): Event | undefined {
    const events = this.log.byValue.get(value) ?? [];
    if (events[0]?.site.kind === 'object') return events[0];
    for (const { whole } of events.slice(0, MAX_CANDIDATES)) {
      if (whole?.site.kind !== 'member' || !isDistinctive(whole.value)) continue;
      const writes = before(this.writes.get(`${whole.site.reads} ${whole.value}`), events[0]?.index ?? 0, 3);
      const literal = writes.find(
        (write) => write.whole?.site.kind === 'object' && !write.call.renders,
      )?.whole;
      if (literal) return literal;
    }
    return events[0];
  }

  testsOf(call: Call): Event[] {
    return this.tests.get(call) ?? [];
  }

  private testsBefore({ call, index }: Event): Event[] {
    return before(this.tests.get(call), index, MAX_TESTS);
  }

  /** What decided that a write was made: the tests before it in its own call, and in its caller. */
  private guardsOf(event: Event): Event[] {
    const { from } = event.call;
    return [...this.testsBefore(event), ...(from ? this.testsBefore(from) : [])];
  }

  private writeOf(read: Event): Dependence | undefined {
    const { site, call, value, index } = read;
    if (isFunction(value)) return undefined;
    if (value === '?') {
      const [on] = before(
        this.results.get(site.reads ?? ''),
        (read.whole?.whole ?? read.whole ?? read).index,
        1,
      );
      return on && site.kind === 'member' ? { on, share: SHARE.same } : undefined;
    }
    // Svelte hands a template its expressions' values as `$0`, `$1` and so on.
    if (site.role === 'parameter' && /^\$\d+$/.test(site.name ?? '')) {
      const isSibling = (each: Event) => each.site.role === 'return' && each.call.fn?.fn === site.fn?.fn;
      const on = before(this.log.byValue.get(value), index, MAX_CANDIDATES * 10).find(isSibling);
      if (on) return { on, share: SHARE.same };
    }
    const argument = site.role === 'parameter' && call.from?.parts.findLast((part) => part.value === value);
    if (argument) return { on: argument, share: SHARE.same };
    const named = before(this.writes.get(`${site.reads ?? site.name} ${value}`), index, MAX_CANDIDATES);
    if (site.kind === 'name') {
      const own = named.find((write) => write.call === call && !write.site.handedOver);
      const outer =
        own ?? named.find((write) => write.site.role !== 'property' && holds(write.site.fn, site));
      const on = outer ?? named.find((write) => !write.site.fn);
      if (on) return { on, share: SHARE.same };
    }
    const holder = site.kind === 'member' ? holderOf(read) : undefined;
    const exact =
      holder && named.find((write) => holderOf(write.site.mutates ? write : write.whole) === holder);
    if (exact) return { on: exact, share: SHARE.same };
    const kept = named.find((write) => write.site.kind !== 'binding') ?? named[0];
    if (kept && (!isNullish(value) || kept.site.kind !== 'binding'))
      return { on: kept, share: SHARE.part, byValue: !isObject(value) };

    const earlier = before(this.handed.get(value) ?? this.log.byValue.get(value), index, MAX_CANDIDATES);
    const handed = earlier.find(({ site: from, call: other }) => {
      if (from.handedOver) return isDistinctive(value) || site.kind !== 'member';
      return (
        from.role === 'return' &&
        (isDistinctive(value) || (other.fn?.isInline && site.kind === 'binding' && other.from === call.from))
      );
    });
    return handed && !isNullish(value)
      ? { on: handed, share: SHARE.match, byValue: !isObject(value) }
      : undefined;
  }
}

/** The object that an event reads from, writes to or makes. */
function holderOf(event: Event | undefined): ValueKey | undefined {
  if (event?.site.kind === 'object') return event.value;
  const [first] = event?.parts ?? [];
  const isPath = event?.site.kind === 'operator' && first?.site.kind === 'member';
  const holder = isPath ? first.parts[0] : first;
  return holder && isObject(holder.value) ? holder.value : undefined;
}

/** Whether a function's variables are in scope at a site. */
function holds(fn: Site | undefined, site: Site): boolean {
  return fn ? fn.script === site.script && fn.start <= site.start && site.end <= fn.end : false;
}

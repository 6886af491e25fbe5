import { type ProbeLog, TOP_CALL, UNCAUGHT_SITE, type ValueKey } from '@peek/protocol/probe-log';
import { renders } from '../probes/callees';
import { codeOf, type Site } from '../probes/site';

/** One evaluation of one site. */
export interface Event {
  index: number;
  site: Site;
  call: Call;
  value: ValueKey;
  /** The events of its expression's parts, in order. */
  parts: readonly Event[];
  whole?: Event;
  /** The app's functions that ran for it. */
  callees?: Call[];
}

/** One run of a function, or all the code outside functions. */
export interface Call {
  fn?: Site;
  /** The index of its first event. */
  start: number;
  /** The type of the DOM event that was being handled. */
  during?: string;
  caller?: Call;
  /** The caller's expression that ran it. */
  from?: Event;
  events: Event[];
  result?: Event;
  /** It describes or patches the page. */
  renders?: boolean;
}

const NONE: readonly Event[] = [];

/** What ran in a probed run, with the expressions and the calls put together again. */
export class EventLog {
  readonly events: Event[] = [];
  readonly calls: Call[] = [];
  /** The index of each step's first event. */
  readonly starts: number[] = [];
  readonly errors = new Map<ValueKey, { message: string; stack: string }>();
  /** The errors that nothing caught, with the index of the event after each. */
  readonly uncaught: { value: ValueKey; index: number }[] = [];
  readonly byValue = new Map<ValueKey, Event[]>();
  readonly callsOf = new Map<Site, Call[]>();

  constructor(logs: ProbeLog[], sites: Site[]) {
    for (const log of logs) this.read(log, sites);
  }

  private read(log: ProbeLog, sites: Site[]): void {
    const calls = new Map<number, Call>();
    /** Of each call: the events that no expression has taken yet, and the same for the calls that it made. */
    const open = new Map<Call, { parts: Event[]; callees: Call[] }>();
    const top: Call = { start: this.events.length, events: [] };
    calls.set(TOP_CALL, top);
    let stack: Call[] = [];
    let marked = 0;
    const openOf = (call: Call) => open.get(call) ?? open.set(call, { parts: [], callees: [] }).get(call);
    const markUpTo = (at: number) => {
      for (let mark = log.marks[marked]; mark && mark[0] <= at; mark = log.marks[++marked]) {
        this.starts[mark[1]] ??= this.events.length;
        stack = [];
      }
    };
    for (const [key, error] of Object.entries(log.errors)) this.errors.set(key, error);

    for (const [at, id] of log.sites.entries()) {
      markUpTo(at);
      const value = log.keys[log.values[at] ?? 0] ?? '?';
      const site = sites[id];
      const index = this.events.length;
      if (id === UNCAUGHT_SITE || !site) {
        this.uncaught.push({ value, index });
        stack = [];
        continue;
      }
      const number = log.calls[at] ?? TOP_CALL;
      let call = calls.get(number);
      if (!call) {
        const isEntry = site.kind === 'function';
        const fn = isEntry ? site : site.fn;
        const during = isEntry && value.startsWith('s') ? value.slice(1).replace(/^react-/, '') : undefined;
        call = { fn, start: index, during, caller: isEntry ? stack.at(-1) : undefined, events: [] };
        calls.set(number, call);
        this.calls.push(call);
        if (fn) append(this.callsOf, fn, call);
        if (isEntry) openOf(call.caller ?? top)?.callees.push(call);
      }
      const depth = stack.lastIndexOf(call);
      if (depth >= 0) stack.length = depth + 1;
      else if (site.kind === 'function') stack.push(call);
      else stack = call === top ? [] : [call];

      const event: Event = { index, site, call, value: site.kind === 'function' ? '?' : value, parts: NONE };
      this.events.push(event);
      call.events.push(event);
      if (event.value !== '?') append(this.byValue, event.value, event);
      if (site.kind === 'call' && renders(site.name)) call.renders = true;
      const pending = openOf(call);
      if (pending) join(event, pending);
      if (site.role === 'return') call.result = event;
      if (site.role === 'return' || site.role === 'awaited' || site.role === 'throw') stack.pop();
      if (site.role === 'return') open.delete(call);
    }
    markUpTo(Infinity);
  }
}

function join(event: Event, pending: { parts: Event[]; callees: Call[] }): void {
  const { site } = event;
  let first = pending.parts.length;
  const isPart = (id = 0) => id > site.id && id <= site.last;
  while (isPart(pending.parts[first - 1]?.site.id)) first--;
  if (first < pending.parts.length) event.parts = pending.parts.splice(first);
  for (const part of event.parts) part.whole = event;
  if (site.parent) pending.parts.push(event);
  if (pending.callees.length === 0) return;

  // In a chain such as `load().map(f)`, only the last call has an event.
  const after = event.parts.at(-1)?.index ?? (pending.callees.at(-1)?.start ?? 0) - 1;
  const code = site.kind === 'call' || site.kind === 'source' ? codeOf(site) : undefined;
  const isOwn = ({ fn, start }: Call): boolean => {
    if (code === undefined) return site.kind === 'member' && fn?.name !== undefined && fn.name === site.reads;
    return start > after || (!!fn && (site.callbacks?.includes(fn) || names(code, fn.name)));
  };
  const own = pending.callees.filter(isOwn);
  for (const callee of own) callee.from = event;
  if (own.length > 0) event.callees = own;
  pending.callees = site.parent ? pending.callees.filter(({ from }) => !from) : [];
}

export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const list = map.get(key);
  if (list) list.push(value);
  else map.set(key, [value]);
}

/** The last few of a list in the order of the log that come before `index`, the latest first. */
export function before<T extends Event | Call>(list: readonly T[] = [], index: number, count: number): T[] {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const item = list[middle] as T;
    if (('index' in item ? item.index : item.start) < index) low = middle + 1;
    else high = middle;
  }
  return list.slice(Math.max(0, low - count), low).reverse();
}

/** As a callee, as an argument or as the start of a path. */
function names(code: string, name: string | undefined): boolean {
  return name !== undefined && ['(', ')', '.'].some((next) => code.includes(name + next));
}

import type { Json, ValueKey } from '@peek/protocol/probe-log';
import { clip } from '@peek/protocol/text';
import type { Call, Event } from './cause/event-log';
import type { Ranked } from './cause/rank';
import { isFunction, isObject, jsonOf } from './cause/values';
import type { ValueMasker } from './value-masker';

const MAX_VARIABLES = 6;
const MAX_WHY_CHARS = 400;
/** What compilers name their own variables. */
const GENERATED = /^(_|\$|(node|text|div|fragment|ctx|dirty)(_\d+)?$)/;

export interface Suspect {
  file: string;
  line: number;
  function?: string;
  why: string;
  code?: string;
  args?: Record<string, Json>;
  returned?: Json;
  locals?: Record<string, Json>;
}

interface Shown {
  args: Event[];
  locals: Event[];
  returned?: Event;
}

/** The objects that the page must be asked for before `suspectOf` can show them. */
export function objectsOf({ clue }: Ranked): ValueKey[] {
  const { args, locals, returned } = shownOf(clue.call, clue.event);
  return [...args, ...locals, returned, ...clue.why].flatMap((part) =>
    part instanceof Object && isObject(part.value) ? part.value : [],
  );
}

/** `room` is how many characters each value may take. */
export function suspectOf(
  { clue, place, frame }: Ranked,
  objects: Map<ValueKey, Json | undefined>,
  masker: ValueMasker,
  room: number,
): Suspect {
  const show = (event: Event, chars = room) =>
    masker.value(
      event.site.writes ?? event.site.reads ?? event.site.name,
      objects.get(event.value) ?? jsonOf(event.value),
      chars,
    );
  const named = (events: Event[]) =>
    events.length > 0
      ? Object.fromEntries(events.map((event) => [sourceName(event), show(event)]))
      : undefined;
  const inWords = (part: string | Event): string => {
    if (typeof part === 'string') return part.length > 30 ? masker.text(part) : part;
    const value = show(part, 50);
    return typeof value === 'string' && !part.value.startsWith('s')
      ? value.replace(/^\((.*)\)$/, '$1')
      : JSON.stringify(value);
  };
  const { args, locals, returned } = shownOf(clue.call, clue.event);
  const proof = clue.byValue ? ' The link is an equal value, which is no proof.' : '';
  const code = place.code();
  return {
    file: frame.file,
    line: frame.line,
    function: frame.function,
    why: clip(clue.why.map(inWords).join(''), MAX_WHY_CHARS) + proof,
    code: code && masker.code(code),
    args: named(args),
    returned: returned && show(returned),
    locals: named(locals),
  };
}

function shownOf(call: Call | undefined, at: Event | undefined): Shown {
  const variables = new Map<string, Event>();
  const until = at?.site.kind === 'function' ? Infinity : (at?.index ?? Infinity);
  let root = at;
  while (root?.whole) root = root.whole;
  for (const event of call?.fn ? call.events : []) {
    const { role, writes = '' } = event.site;
    if (event.index > Math.max(until, root?.index ?? 0)) break;
    const isVariable = role === 'parameter' || role === 'variable' || role === 'caught';
    if (!isVariable || isFunction(event.value) || GENERATED.test(writes)) continue;
    const key = `${role === 'parameter'} ${writes}`;
    variables.delete(key);
    variables.set(key, event);
  }
  const all = [...variables.values()];
  const result = call?.result;
  return {
    args: all.filter(({ site }) => site.role === 'parameter').slice(0, MAX_VARIABLES),
    locals: all.filter(({ site }) => site.role !== 'parameter').slice(-MAX_VARIABLES),
    returned: result && !call.renders && result.site.kind !== 'exit' ? result : undefined,
  };
}

/** A minifier's name for a variable, as the source has it. */
function sourceName({ site }: Event): string {
  const { script, start, kind, writes = '' } = site;
  if (writes.length > 2) return writes;
  const at =
    kind === 'binding' || site.name?.endsWith('=') ? start : script.text.lastIndexOf(writes, start - 1);
  return script.originalAt(at)?.name ?? writes;
}

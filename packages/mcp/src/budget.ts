import { clip } from '@peek/protocol/text';
import { Listing } from './listing';

export const DEFAULT_MAX_CHARS = 8_000;

/** A top-level text longer than this is paged rather than kept whole. */
const PAGED_TEXT_CHARS = 400;
const TAKE_AT_ONCE = 50;

/** How far each paged field has been read: items of a list, characters of a text. */
export type Offsets = Record<string, number>;

type Body = Record<string, unknown>;

/**
 * One page of a reply, as JSON of at most `maxChars`. Lists share the room evenly, so that each shows its
 * first items; texts get what is left. `left` says what was cut, and `nextCursor` leads to it.
 * `onward` ends the last page, when more follows the reply itself.
 */
export function fitReply(
  body: Body,
  maxChars: number,
  start: Offsets | undefined,
  cursorFor: (offsets: Offsets) => string,
  onward?: Body,
): string {
  const whole = start ? undefined : wholeWithin({ ...body, ...onward }, maxChars);
  if (whole) return whole;

  const fields = Object.entries(body).filter(([, value]) => value !== undefined);
  const paged = fields.flatMap(([name, value]) => {
    const source = Array.isArray(value) ? Listing.of(value) : value;
    const pages =
      source instanceof Listing ||
      (typeof source === 'string' &&
        source.length > PAGED_TEXT_CHARS &&
        name !== 'summary' &&
        name !== 'next');
    return pages ? [{ name, source: source as Listing<unknown> | string, at: start?.[name] ?? 0 }] : [];
  });
  const emptied = (name: string) => paged.find((field) => field.name === name)?.source;
  // Later pages repeat the plain values, but not the objects, which the first page gave.
  const shown = fields.filter(
    ([name, value]) => !start || emptied(name) !== undefined || typeof value !== 'object',
  );
  const frame = Object.fromEntries(
    shown.map(([name, value]) => [
      name,
      emptied(name) === undefined ? value : typeof value === 'string' ? '' : [],
    ]),
  );

  const ends = Object.fromEntries(paged.map(({ name, source }) => [name, source.length]));
  const trailer = Math.max(
    paged.length > 0 ? size({ left: ends, nextCursor: cursorFor(ends) }) : 0,
    onward ? size(onward) : 0,
  );
  const hasMore = paged.some(({ source, at }) => at < source.length);
  const page = shrink(frame, Math.floor((maxChars - trailer) * (hasMore ? 0.7 : 1))) as Body;
  let room = maxChars - trailer - size(page);
  const roomAtStart = room;

  const texts = paged.filter(({ source, at }) => typeof source === 'string' && at < source.length);
  const keptForTexts = Math.min(
    Math.floor(room * 0.6),
    texts.reduce((sum, { source, at }) => sum + size(String(source).slice(at, at + room)), 0),
  );
  const lists = paged.flatMap((field) =>
    typeof field.source === 'string'
      ? []
      : [{ field, items: itemsFrom(field.source, field.at), taken: [] as unknown[], used: 0 }],
  );
  for (const { field, taken } of lists) page[field.name] = taken;
  for (let [list] = lists; list; [list] = lists.sort((a, b) => a.used - b.used)) {
    const next = list.items.next();
    // An item that no page could hold is shortened, so that paging always moves on.
    const item = room === roomAtStart ? shrink(next.value, room - keptForTexts - 1) : next.value;
    const cost = size(item) + 1;
    if (next.done || cost > room - keptForTexts) {
      lists.shift();
      continue;
    }
    room -= cost;
    list.used += cost;
    list.taken.push(item);
    list.field.at++;
  }
  texts.forEach((field, index) => {
    const part = fittingPrefix(
      String(field.source).slice(field.at),
      Math.floor(room / (texts.length - index)),
    );
    page[field.name] = part;
    room -= size(part) - 2;
    field.at += part.length;
  });

  const unfinished = paged.filter(({ source, at }) => at < source.length);
  if (unfinished.length === 0) return JSON.stringify({ ...page, ...onward });
  const left = Object.fromEntries(unfinished.map(({ name, source, at }) => [name, source.length - at]));
  return JSON.stringify({
    ...page,
    left,
    nextCursor: cursorFor(Object.fromEntries(paged.map(({ name, at }) => [name, at]))),
  });
}

function wholeWithin(body: Body, maxChars: number): string | undefined {
  // A long listing is never built just to learn that it does not fit.
  if (Object.values(body).some((value) => value instanceof Listing && value.length > TAKE_AT_ONCE))
    return undefined;
  const text = JSON.stringify(body);
  return text.length <= maxChars ? text : undefined;
}

function* itemsFrom(listing: Listing<unknown>, start: number): Generator<unknown> {
  for (let at = start; at < listing.length; at += TAKE_AT_ONCE) yield* listing.take(at, TAKE_AT_ONCE);
}

function size(value: unknown): number {
  return JSON.stringify(value ?? null).length;
}

/** The longest start of a text whose JSON fits, ending with a line where one ends nearby. */
function fittingPrefix(text: string, room: number): string {
  let end = Math.min(text.length, room);
  while (end > 0 && size(text.slice(0, end)) - 2 > room)
    end -= Math.ceil((size(text.slice(0, end)) - 2 - room) / 6);
  if (end === text.length) return text;
  const lineEnd = text.lastIndexOf('\n', end - 1) + 1;
  return text.slice(0, lineEnd > end * 0.8 ? lineEnd : Math.max(0, end)).replace(/[\ud800-\udbff]$/, '');
}

/** Shortens the longest texts and lists inside a value until it fits, marking each cut. */
function shrink(value: unknown, room: number): unknown {
  let fitted = value;
  for (let cap = room; size(fitted) > room && cap > 0; cap = Math.floor(cap * 0.7))
    fitted = capped(value, cap, 0);
  return size(fitted) > room && typeof value !== 'object' ? '…' : fitted;
}

function capped(value: unknown, cap: number, depth: number): unknown {
  if (typeof value === 'string') return clip(value, Math.max(cap, 20));
  if (typeof value !== 'object' || value === null) return value;
  if (depth > cap / 4) return '…';
  const keep = Math.max(depth === 0 && !Array.isArray(value) ? 30 : 2, Math.floor(cap / 10));
  const entries = Object.entries(value);
  const kept = entries.slice(0, keep).map(([key, item]) => [key, capped(item, cap, depth + 1)] as const);
  if (entries.length > keep) kept.push(['…', `${entries.length - keep} more; raise maxChars`]);
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}

import type { ValueKey } from '@peek/protocol/probe-log';
import { clip } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { parseJson } from '../guard/record-names';
import type { Plan } from '../plan/plan';
import { append, type Event } from './cause/event-log';
import type { Reached } from './cause/slice';
import { isDistinctive, keyOf } from './cause/values';

const MAX_ORIGINS = 5;
const MAX_REPLIES = 100;
const MAX_FIELDS = 100_000;
const MAX_DEPTH = 12;
const MIN_BEARING = 0.45;

export type Origin =
  | { kind: 'reply'; request: string; field: string }
  | { kind: 'storage'; key: string; field?: string }
  | { kind: 'typed'; step: number };

/** Where the inputs of a slice may have come in: the places that hold an equal value, under the same name if it has one. */
export function originsOf(slice: Reached[], plan: Plan, run: Recording): (Origin & { event: Event })[] {
  const places = new Map<ValueKey, { name: string; origin: Origin }[]>();
  let fields = 0;
  const index = (
    value: unknown,
    path: string,
    name: string,
    origin: (field: string) => Origin,
    depth = 0,
  ): void => {
    const key = keyOf(value);
    if (fields++ > MAX_FIELDS || depth > MAX_DEPTH) return;
    if (key) append(places, key, { name, origin: origin(clip(path.replace(/^\./, ''), 200)) });
    else if (Array.isArray(value))
      for (const [at, item] of value.entries()) index(item, `${path}[${at}]`, name, origin, depth + 1);
    else
      for (const [own, inner] of Object.entries(value ?? {}))
        index(inner, `${path}.${own}`, own, origin, depth + 1);
  };
  for (const [
    at,
    {
      action: [method, text],
    },
  ] of [...plan.steps.entries()].reverse())
    if (
      /^(fill|pressSequentially|type|insertText|pasteText|selectOption)$/.test(method) &&
      typeof text === 'string'
    )
      index(text, '', 'value', () => ({ kind: 'typed', step: at + 1 }));
  for (const { id, method, url } of run.rows('request', {
    tags: ['fetch', 'xhr'],
    newestFirst: true,
    limit: MAX_REPLIES,
  })) {
    const request = `${method} ${clip(url.replace(/^\w+:\/\/[^/]+/, ''), 100)}`;
    index(parseJson(run.requestDetail(id).responseBody?.text ?? ''), '', '', (field) => ({
      kind: 'reply',
      request,
      field,
    }));
  }
  for (const [key, text] of [...(plan.start.state?.local ?? []), ...(plan.start.state?.session ?? [])])
    for (const value of new Set([text, parseJson(text)]))
      index(value, '', 'getItem', (field) => ({
        kind: 'storage',
        key: clip(key, 100),
        field: field || undefined,
      }));

  const found = new Map<string, Origin & { event: Event }>();
  for (const { event, isInput, bearing } of slice) {
    if (!isInput || bearing < MIN_BEARING || !/^(member|binding|call)$/.test(event.site.kind)) continue;
    const holding = places.get(event.value) ?? [];
    const isNamed = ({ name }: { name: string }) => name === event.site.name || name === event.site.reads;
    const { origin } =
      holding.find(isNamed) ??
      (event.site.kind !== 'call' && isDistinctive(event.value) && holding.length === 1
        ? holding[0]
        : undefined) ??
      {};
    if (origin && !found.has(JSON.stringify(origin))) found.set(JSON.stringify(origin), { ...origin, event });
  }
  return [...found.values()].slice(0, MAX_ORIGINS);
}

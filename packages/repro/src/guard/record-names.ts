import { isId } from '../plan/patterns';
import type { SentRequest } from './is-deletion';

const ID_FIELD = /(^|[_.-])(ids?|uuid|guid|slug|pk)(\[\d*\])?$|[a-z](Ids?|ID|Uuid|Slug)$/;
/** These come and go with a visit, and name no record. */
const PASSING_ID = /^(x[-_])?(request|trace|session|correlation|idempotency|device|socket|\$action)[-_]?id/i;
/** These name a record where the server gave their value. A list that is the whole body has no field name. */
const NAME_FIELD = /^(|e-?mail|(user_?)?name|user|login|key|code|sku|account|member|item|record|target|to)$/i;
const OWN_ID = /^_?(id|uuid|guid|slug|pk|insertId|insertedId)$/;
const NOTHING = /^(undefined|null|NaN|\[redacted\]|.*object.*Object.*|)$/;
const MAX_DEPTH = 5;

/** How a write names the records that it changes. */
export interface NamedWrite {
  method: string;
  operation?: string;
  segments: string[];
  /** The ids in its query and body, by field. */
  fields: Record<string, string[]>;
  /** Of a recorded write: it names a record that an earlier one made. */
  followsCreation?: boolean;
}

export function nameWrite({ method, url, body }: SentRequest): NamedWrite {
  const { pathname, searchParams } = new URL(url);
  const json = parseJson(body);
  const parts = [...(body ?? '').matchAll(/; name="([^"]+)"\r\n\r\n([^\r]*)/g)].map(
    ([, name = '', value = '']): [string, string] => [name, value],
  );
  const pairs = [
    ...searchParams,
    ...(json === undefined ? [...parts, ...new URLSearchParams(body ?? '')] : pairsOf(json)),
  ];
  const fields = new Map<string, string[]>();
  for (const [name, value] of pairs)
    if ((ID_FIELD.test(name) && !PASSING_ID.test(name)) || NAME_FIELD.test(name))
      fields.set(name, [...(fields.get(name) ?? []), value]);
  const operation = pairs.find(([name]) => name === 'operationName')?.[1];
  return { method, operation, segments: pathname.split('/'), fields: Object.fromEntries(fields) };
}

/**
 * The names in a write that its recorded counterpart does not have, or undefined where the two are no calls of one
 * endpoint. A plain word in the path is a name only if `isData` says that the server gave it.
 */
export function otherNames(
  write: NamedWrite,
  recorded: NamedWrite,
  isData: (word: string) => boolean,
): string[] | undefined {
  const { method, operation, segments, fields } = write;
  if (
    method !== recorded.method ||
    operation !== recorded.operation ||
    segments.length !== recorded.segments.length
  )
    return undefined;
  // Sending `undefined` for an id is a bug that a fix changes.
  const inPath = segments.filter(
    (segment, at) => segment !== recorded.segments[at] && !NOTHING.test(recorded.segments[at] ?? ''),
  );
  if (!inPath.every((segment) => isId(segment) || /\d/.test(segment) || isData(segment))) return undefined;
  const inFields = Object.entries(recorded.fields).flatMap(([name, was]) =>
    was.every((value) => NOTHING.test(value)) || !Object.hasOwn(fields, name)
      ? []
      : (fields[name] ?? []).filter(
          (value) =>
            !was.includes(value) &&
            !NOTHING.test(value) &&
            (ID_FIELD.test(name) || /^\d+$/.test(value) || isData(value)),
        ),
  );
  return [...inPath, ...inFields];
}

export function nameRecordedWrites(
  writes: (SentRequest & { type: string; received?: string })[],
): NamedWrite[] {
  const made = new Set<string>();
  let afterForm = false;
  return writes.map((sent) => {
    const write = nameWrite(sent);
    const names = [...write.segments, ...Object.values(write.fields).flat()];
    const followsCreation = afterForm || names.some((name) => made.has(name));
    for (const id of createdIds(sent.received ?? '')) made.add(id);
    // What a form made is named only by the page that follows.
    afterForm ||= sent.type === 'document';
    return { ...write, followsCreation };
  });
}

/** The ids that the reply to a write gives its new record: those nearest the top, outside any list. */
export function createdIds(body: string): string[] {
  let level = [parseJson(body)];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const entries = level.flatMap((value) =>
      value instanceof Object && !Array.isArray(value) ? Object.entries(value) : [],
    );
    const own = entries.filter(([name]) => OWN_ID.test(name));
    const ids = own.length > 0 ? own : entries.filter(([name]) => ID_FIELD.test(name)).slice(0, 1);
    if (ids.length > 0) return ids.map(([, value]) => String(value));
    level = entries.map(([, value]) => value);
  }
  return [];
}

function pairsOf(value: unknown, name = '', depth = 0): [string, string][] {
  if (!(value instanceof Object)) return [[name, String(value)]];
  if (depth === MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    pairsOf(inner, Array.isArray(value) ? name : key, depth + 1),
  );
}

export function parseJson(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

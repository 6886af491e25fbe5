import { createHash } from 'node:crypto';
import type { TimeWindow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { z } from 'zod';
import { mayBeTheBug, withoutDigits } from '../checkpoints/compare-text';
import type { Exchange } from '../checkpoints/exchanges';
import { steady } from '../checkpoints/page-text';
import { parseJson } from '../guard/record-names';
import { isSameSite } from '../plan/watch-options';

const MAX_FILES = 10_000;
const MAX_DEPTH = 12;
/** A dev server's own client holds a token that is new at each start. */
const TOOLING = /\/@vite\/|\/vite\/dist\/|\/@react-refresh|\.hot-update\.|Manifest\.js$/;
const BUILD_HASH = /[-._][\w-]{6,}(?=\.\w+$)|\b[\da-f]{8,}\b/g;
const ID_FIELD = /^(_?id|uuid|.*(Id|_id|At|_at)|ts|time|timestamp|now|date|etag|nonce|token)$/;

const text = z.string().optional();
const fileSchema = z.object({
  /** Its path without a build's hash. */
  stem: text,
  content: text,
  etag: text,
  size: z.number().optional(),
});
const answerSchema = z.object({
  status: z.number(),
  write: z.boolean(),
  logged: z.boolean().optional(),
  /** The fields of the reply's top, and of the items of each list in it. */
  shapes: z.record(z.string(), z.string()),
  values: text,
  /** The values without their numbers. */
  words: text,
});

/** The code that ran, what the servers answered and what the page said, as hashes by the hash of each name. */
export const fingerprintSchema = z.object({
  code: z.record(z.string(), fileSchema),
  documents: z.record(z.string(), fileSchema),
  answers: z.record(z.string(), answerSchema),
  /** The page's lines before the failing step, exactly and without their digits. */
  page: z.string(),
  lines: z.array(z.string()),
});

export type FileVersion = z.infer<typeof fileSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type Fingerprint = z.infer<typeof fingerprintSchema> & {
  /** What each key stands for. It is never stored. */
  names?: Record<string, string>;
};

interface Seen {
  exchanges: Exchange[];
  lines: string[];
  suspectTexts: string[];
  rebase?(url: string): string;
  /** The text of the files that a run loaded, by URL, as `contentHash` gives it. */
  contents?: Map<string, string>;
  /** The sizes of the files that a trace made larger, by path. */
  sizes?: (readonly [string, number])[];
}

export function fingerprintOf(recording: Recording, window: TimeWindow, seen: Seen): Fingerprint {
  const { exchanges, lines, suspectTexts, rebase = (url: string) => url, contents } = seen;
  const names: Record<string, string> = {};
  const keyOf = (name: string): string => {
    names[hash(name)] = name;
    return hash(name);
  };
  const code: Fingerprint['code'] = {};
  const documents: Fingerprint['documents'] = {};
  const page = recording.urlAt(window.to ?? Infinity) ?? recording.info.url;
  const starts = recording.rows('start', window);
  const sizes = new Map([...starts.flatMap((start) => Object.entries(start.sizes)), ...(seen.sizes ?? [])]);

  for (const row of recording.rows('request', {
    ...window,
    tags: ['script', 'stylesheet', 'document'],
    limit: MAX_FILES,
  })) {
    const { url, status = 0, type, method } = row;
    if (
      !/^https?:/.test(url) ||
      !/^(2..|304)$/.test(`${status}`) ||
      !isSameSite(url, page) ||
      TOOLING.test(url)
    )
      continue;
    const name = fileName(rebase(url));
    const size = sizes.get(new URL(url).pathname);
    if (type === 'document') {
      if (method === 'GET') documents[keyOf(name)] = { content: contents?.get(url), size };
      continue;
    }
    const {
      etag,
      'content-length': length,
      'content-encoding': encoding,
    } = recording.requestDetail(row.id).responseHeaders ?? {};
    const stored = contents ? undefined : recording.asset(url, window.to ?? Infinity)?.content;
    code[keyOf(name)] = {
      stem: hash(name.replace(BUILD_HASH, '')),
      content:
        contents?.get(url) ?? (stored && type === 'script' ? contentHash(stored.toString()) : undefined),
      etag: etag && hash(etag.replace(/^W\/|-(gzip|br)(?="$)/g, '')),
      size: size ?? (length && !encoding && status === 200 ? Number(length) : undefined),
    };
  }
  for (const start of starts) {
    const url = recording.last('load', { load: start.load })?.url;
    if (url && /^https?:/.test(url))
      code[keyOf(`the inline code of ${fileName(rebase(url))}`)] = { content: start.code };
  }
  const trusted = lines.filter((line) => !mayBeTheBug(line, suspectTexts));
  return {
    code,
    documents,
    answers: Object.fromEntries(exchanges.map((exchange) => [keyOf(exchange.endpoint), answerOf(exchange)])),
    page: hash(lines.map(steady).join('\n')),
    lines: [...new Set(trusted.map((line) => hash(withoutDigits(line))))],
    names,
  };
}

/** A dev server stamps imports with the time of the last edit, which an edit that is undone also changes. */
export function contentHash(source: string): string {
  return hash(source.replace(/\/\/# sourceMappingURL=.*/g, '').replace(/[?&][tv]=\w+/g, ''));
}

export function hash(value: string): string {
  return createHash('sha256').update(value).digest('base64url').slice(0, 12);
}

/** Without the parameters that only get past a cache. */
function fileName(url: string): string {
  const { pathname, searchParams } = new URL(url);
  const kept = [...searchParams].filter(
    ([name, value]) => !/^(t|v|ver|ts|_)$/.test(name) && !/^\d{6,}$/.test(value || name),
  );
  return kept.length > 0 ? `${pathname}?${new URLSearchParams(kept)}` : pathname;
}

function answerOf({ status, write, logged, received }: Exchange): Answer {
  if (received === undefined) return { status, write, logged, shapes: {} };
  const fields = new Map<string, Set<string>>();
  const values: string[] = [];
  const read = (value: unknown, list: string, path: string, depth: number): void => {
    const type = value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
    fields.set(list, (fields.get(list) ?? new Set()).add(`${path} ${type}`));
    if (!(value instanceof Object))
      return void values.push(ID_FIELD.test(path.replace(/.*\./, '')) ? '' : steady(String(value)));
    for (const [key, inner] of depth < MAX_DEPTH ? Object.entries(value) : [])
      if (Array.isArray(value)) read(inner, `${list}${path}[]`, '', depth + 1);
      else read(inner, list, `${path}.${withoutDigits(key)}`, depth + 1);
  };
  read(parseJson(received) ?? received, '', '', 0);
  return {
    status,
    write,
    logged,
    shapes: Object.fromEntries([...fields].map(([list, all]) => [hash(list), hash([...all].sort().join())])),
    values: hash(values.join('\n')),
    words: hash(values.map(withoutDigits).join('\n')),
  };
}

import { type Entry, type EntryOf, entrySchema } from '@peek/protocol/entries';
import { webOrigin } from '@peek/protocol/origins';
import { z } from 'zod';
import type { RecordedDocument } from './recorded-document';

const MAX_LOADS_KEPT = 20;

const envelopeSchema = z.object({ kind: z.string(), load: z.string().min(1).max(64).optional() });

/** What the recording lacks when an entry of a kind is malformed. */
const MISSING = new Map<string, EntryOf<'gap'>['missing']>([
  ['dom', 'dom'],
  ['console', 'console'],
  ['request', 'network'],
  ['message', 'network'],
]);

/** The entries of a packet that this document may speak of. The page can have written any of it. */
export function admitEntries(json: string, sender: RecordedDocument, others: RecordedDocument[]): Entry[] {
  const foreignLoads = new Set(others.flatMap((other) => other.loads));
  const now = Date.now();
  const malformed = new Map<EntryOf<'gap'>['missing'], Entry>();
  const entries: Entry[] = [];
  for (const candidate of parseList(json)) {
    const { kind = '', load } = envelopeSchema.safeParse(candidate).data ?? {};
    if (load === undefined ? kind !== 'gap' : foreignLoads.has(load)) continue;
    const { data } = entrySchema.safeParse(candidate);
    const entry = data && restrict({ ...data, ts: Math.min(data.ts, now) }, sender);
    if (entry) {
      entries.push(entry);
      if (load && !sender.loads.includes(load)) sender.loads = [...sender.loads, load].slice(-MAX_LOADS_KEPT);
    }
    const missing = MISSING.get(kind);
    if (!data && missing && load && sender.loads.includes(load))
      malformed.set(missing, {
        kind: 'gap',
        ts: now,
        to: now,
        load,
        missing,
        reason: 'an entry was malformed',
      });
  }
  return [...entries, ...malformed.values()];
}

function parseList(json: string): unknown[] {
  try {
    return z.array(z.unknown()).parse(JSON.parse(json));
  } catch {
    return [];
  }
}

function restrict(entry: Entry, { top, ownOrigin, documentId }: RecordedDocument): Entry | undefined {
  // Keeps a document from rewriting another's requests.
  const ownKey = (key: string): string => `${documentId.slice(0, 8)}:${key.slice(0, 200)}`;
  switch (entry.kind) {
    // Only the user makes markers, and only the worker assets.
    case 'marker':
    case 'asset':
      return undefined;
    case 'request':
      return entry.seenBy === 'page' ? { ...entry, key: ownKey(entry.key) } : undefined;
    case 'message':
      return { ...entry, request: ownKey(entry.request) };
    case 'load':
      return webOrigin(entry.url) === ownOrigin ? { ...entry, top } : undefined;
    case 'route':
      return webOrigin(entry.url) === ownOrigin ? entry : undefined;
    case 'action':
      return { ...entry, agent: undefined };
    case 'gap':
      return { ...entry, to: Math.min(entry.to, Date.now()) };
    default:
      return entry;
  }
}

import type { Entry } from '@peek/protocol/entries';
import type { Row } from '@peek/protocol/rows';
import type { Recording } from './recording';

/** A session as the entries that, ingested in this order, give the same rows with the same ids. */
export function* entriesOf(recording: Recording): Generator<Entry> {
  const keys = new Map([...recording.loadNumbers()].map(([key, n]) => [n, key]));
  const keyOf = (load: number): string => keys.get(load) ?? '';

  const entryOf = (row: Row): Entry => {
    const { id, problem: _problem, load, ...data } = row;
    const where = { ...(keys.has(load) && { load: keyOf(load) }) };
    if (data.kind === 'frame') return { ...data, load: keyOf(load), child: keyOf(data.child) };
    if (data.kind !== 'request') return { ...data, ...where } as Entry;
    const { graphqlError: _derived, serverError: _told, ...request } = data;
    return { ...request, ...where, ...recording.requestDetail(id), seenBy: 'page', key: id };
  };

  for (const row of recording.everyRow()) yield entryOf(row);
  for (const chunk of recording.chunks()) {
    const events = recording.events(chunk).map((event) => JSON.stringify(event));
    const load = keyOf(chunk.load);
    yield events.length > 0
      ? { kind: 'dom', ts: chunk.from, load, events: events.join('\n') }
      : {
          kind: 'gap',
          ts: chunk.from,
          to: chunk.to,
          load,
          missing: 'dom',
          reason: 'the stored events were corrupt',
        };
  }
  for (const { load, ts, state } of recording.states()) yield { kind: 'state', ts, load: keyOf(load), state };
  for (const { url, ts, type, contentType, missing } of recording.assets()) {
    const base64 = recording.asset(url, ts)?.content?.toString('base64');
    yield {
      kind: 'asset',
      ts,
      url,
      type,
      contentType: contentType ?? undefined,
      base64,
      missing: missing ?? undefined,
    };
  }
}

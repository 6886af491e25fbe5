import { createHash } from 'node:crypto';
import { BUNDLE_FORMAT, BUNDLE_VERSION, type BundleHeader } from '@peek/protocol/bundle';
import { VERSION } from '@peek/protocol/version';
import { entriesOf } from '@peek/store/entries-of';
import type { Recording } from '@peek/store/recording';
import { serverLines } from '../server/server-lines';
import { maskCodeAsset } from '../source/mask-code-asset';
import { namedSources } from './named-sources';

/** The lines of a bundle, to be gzipped. */
export function* bundleText(recording: Recording): Generator<string> {
  const { id, origin, url, title, startedAt, lastAt, endedAt } = recording.info;
  const loads = [...recording.loadNumbers()].sort(([, a], [, b]) => a - b).map(([key]) => key);
  const header: BundleHeader = {
    format: BUNDLE_FORMAT,
    version: BUNDLE_VERSION,
    peek: VERSION,
    session: { id, origin, url, title, startedAt, lastAt, endedAt, loads, phrases: recording.phrases() },
  };
  const hash = createHash('sha256');
  const line = (value: unknown): string => {
    const text = `${JSON.stringify(value)}\n`;
    hash.update(text);
    return text;
  };
  yield line(header);
  const isNamed = namedSources(recording);
  for (const entry of entriesOf(recording)) {
    const row = entry.kind === 'request' && /fetch|xhr|document/.test(entry.type) && recording.row(entry.key);
    const server = row && row.kind === 'request' ? serverLines(recording, row) : [];
    yield line(
      entry.kind === 'asset'
        ? maskCodeAsset(entry, isNamed)
        : server.length > 0
          ? { ...entry, server }
          : entry,
    );
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

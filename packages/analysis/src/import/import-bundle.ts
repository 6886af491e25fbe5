import { createHash } from 'node:crypto';
import {
  BUNDLE_VERSION,
  type BundleHeader,
  bundleHeaderSchema,
  bundleTrailerSchema,
} from '@peek/protocol/bundle';
import { entrySchema } from '@peek/protocol/entries';
import { PeekError } from '@peek/protocol/errors';
import type { StagedImport } from '@peek/store/staged-import';
import { MAX_VALUE_CHARS, tooLarge, unreadable } from './limits';
import { createEntryMask } from './mask';
import { hasDoubled, ValueCounter } from './value-counter';

export async function importBundle(
  pieces: AsyncIterable<string>,
  staged: StagedImport,
): Promise<BundleHeader['session']> {
  const hash = createHash('sha256');
  const mask = createEntryMask();
  const counter = new ValueCounter();
  let header: BundleHeader | undefined;
  let sealed = false;
  let count = 0;
  for await (const line of linesOf(pieces)) {
    const damaged = (how: string): PeekError =>
      unreadable(`The bundle is damaged: line ${count} ${how}.`, 'Copy or export it again.');
    count++;
    counter.count(line);
    let value: { version?: unknown };
    try {
      value = JSON.parse(line);
    } catch {
      throw damaged('is cut short, or is not JSON');
    }
    if (sealed) throw damaged('comes after its checksum');
    const trailer = bundleTrailerSchema.safeParse(value).data;
    if (!header) {
      if (Number(value.version) > BUNDLE_VERSION) {
        throw new PeekError(
          'newer_bundle',
          `The bundle was written by a newer peek (format ${Number(value.version)}; this one reads up to ${BUNDLE_VERSION}).`,
          'Upgrade peek.',
        );
      }
      header = bundleHeaderSchema.safeParse(value).data;
      if (!header) throw damaged('is no valid header');
      staged.reserveLoads(header.session.loads);
    } else if (trailer) {
      if (trailer.sha256 !== hash.copy().digest('hex'))
        throw damaged('has a checksum that does not match its content');
      sealed = true;
    } else {
      const entry = entrySchema.safeParse(value).data;
      if (!entry) throw damaged('is no valid entry');
      if (entry.kind === 'dom') counter.count(entry.events);
      staged.add([mask(entry)]);
    }
    hash.update(`${line}\n`);
  }
  if (!header || !sealed)
    throw unreadable('The bundle is truncated: it ends before its checksum.', 'Copy or export it again.');
  return header.session;
}

async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  for await (const piece of pieces) {
    const [first = '', ...others] = piece.split('\n');
    const lines = [rest + first, ...others];
    const before = others.length > 0 ? 0 : rest.length;
    rest = lines.pop() ?? '';
    if (rest.length > MAX_VALUE_CHARS) throw tooLarge('One line of the bundle is over 128 MiB');
    if (hasDoubled(before, rest.length)) countUnfinished(rest);
    yield* lines.map((line) => line.trim()).filter(Boolean);
  }
  if (rest.trim()) yield rest.trim();
}

/** An entry's events are JSON inside a string. Their start is enough to tell, and unescaping takes memory too. */
function countUnfinished(line: string): void {
  new ValueCounter().count(line);
  const events = /"events":"(.*)/s.exec(line.slice(0, 4 * 1024 ** 2))?.[1];
  if (events) new ValueCounter().count(events.replace(/\\(.)/g, '$1'));
}

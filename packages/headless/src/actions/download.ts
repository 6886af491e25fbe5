import { createHash } from 'node:crypto';
import { createReadStream, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Action } from '@peek/protocol/action';
import type { Outcome } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import { redactBody } from '@peek/protocol/redact/body';
import { clip } from '@peek/protocol/text';
import { pageUrl } from '../session/page-url';
import { within } from '../within';
import { actBundle } from './act-bundle';
import { drive } from './drive';
import type { Turn } from './turn';

const START_LIMIT_MS = 10_000;
const PREVIEW_CHARS = 500;

/** Clicks the target, or asks for the URL in `value`, and saves the file in a fresh temporary folder. */
export async function download(turn: Turn, { value, timeoutMs = START_LIMIT_MS }: Action): Promise<Outcome> {
  const { page } = turn.session;
  const started = within(turn.deadline - Date.now(), page.waitForEvent('download', { timeout: timeoutMs }));
  if (value === undefined) await drive(turn, { type: 'click' });
  else
    await (await actBundle(turn.frame)).evaluate(
      (api, url) => api.requestDownload(url),
      pageUrl(value, page.url()),
    );
  const file = await started;
  if (!file)
    throw new PeekError(
      'no_download',
      'No download began.',
      'See observed for what happened instead, or raise timeoutMs.',
    );
  const failure = await file.failure();
  if (failure)
    throw new PeekError(
      'no_download',
      `The download failed: ${failure}.`,
      'Check that the server gives the file.',
    );
  const path = join(mkdtempSync(join(tmpdir(), 'peek-download-')), basename(file.suggestedFilename()));
  await file.saveAs(path);
  return { changed: true, confirmed: true, facts: { download: { path, ...(await describeFile(path)) } } };
}

async function describeFile(path: string) {
  const hash = createHash('sha256');
  let start: Buffer | undefined;
  let bytes = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    start ??= chunk;
    bytes += chunk.length;
    hash.update(chunk);
  }
  const isText = !start?.includes(0);
  const preview = isText ? clip(redactBody(new TextDecoder().decode(start)), PREVIEW_CHARS) : '(binary)';
  return { bytes, sha256: hash.digest('hex'), preview };
}

import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Action } from '@peek/protocol/action';
import { listOf, type Outcome } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import type { ElementHandle } from 'playwright-core';
import { agentReadablePath } from '../local-file';
import { within } from '../within';
import { actBundle } from './act-bundle';
import { drive } from './drive';
import type { Turn } from './turn';

const CHOOSER_LIMIT_MS = 5_000;

/** The target is a file input, or whatever opens one when it is clicked. */
export async function upload(turn: Turn, { value = '', timeoutMs }: Action): Promise<Outcome> {
  const paths = listOf(value).map(agentReadablePath);
  // A folder is refused too, since it could hold PEEK_HOME.
  const missing = paths.find((path) => !statSync(path, { throwIfNoEntry: false })?.isFile());
  if (missing)
    throw new PeekError(
      'no_file',
      `${missing} is not a file.`,
      'Give the absolute path of a file; several go one to a line.',
    );
  const api = await actBundle(turn.frame);
  const own = await api.evaluateHandle(
    (page, target) => target && page.fileInputOf(target),
    turn.target?.element,
  );
  const input = own.asElement() ?? (await openChooser(turn, timeoutMs));
  if (paths.length > 1 && (await input.getAttribute('multiple')) === null)
    throw new PeekError('invalid_value', 'That input takes only one file.', 'Give one path.');
  await input.setInputFiles(paths);
  return { changed: true, confirmed: true, facts: { files: paths.map((path) => basename(path)) } };
}

async function openChooser(turn: Turn, timeoutMs = CHOOSER_LIMIT_MS): Promise<ElementHandle> {
  const opened = within(
    turn.deadline - Date.now(),
    turn.session.page.waitForEvent('filechooser', { timeout: timeoutMs }),
  );
  await drive(turn, { type: 'click' });
  const chooser = await opened;
  if (chooser) return chooser.element();
  throw new PeekError(
    'no_effect',
    'The target was clicked, but opened no file chooser.',
    'Target the input[type=file]; it may be hidden.',
  );
}

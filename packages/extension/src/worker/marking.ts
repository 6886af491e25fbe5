import { type Provenance, provenanceSchema } from '@peek/protocol/entries';
import { PeekError } from '@peek/protocol/errors';
import { redactText } from '@peek/protocol/redact/text';
import bridge from '../page/bridge.iife?iife';
import type { Mark, MarkStart } from '../panel/messages';
import picker from '../picker/picker.iife?iife';
import { framesOf, topFrame } from './acting/frames';
import type { Place } from './tab-session';
import type { Worker } from './worker';

/** The worker's part in "Mark this". */

/** A tab that has been idle has no session, until it takes a new snapshot. */
export async function startMark({ journal, relays, documents }: Worker, place: Place): Promise<MarkStart> {
  const inTab = ({ tabId }: Place): boolean => tabId === place.tabId;
  const [top] = relays.connected((document) => document.top && inTab(document));
  if (top?.origin !== place.origin || !documents.isRecorded(top)) throw notRecorded();
  const session = journal.sessionAt(place);
  if (top.sessionId !== session.id) {
    relays.tell({ type: 'restart' }, inTab);
    await relays.flush(inTab);
  }
  return { sessionId: session.id, ts: Date.now() };
}

/** The panel then speaks to the pickers itself, so that they end when it closes. */
export async function injectPicker({ settings }: Worker, place: Place): Promise<void> {
  if (!settings.records(place.origin)) throw notRecorded();
  const frames = await framesOf(settings, await topFrame(place));
  const documentIds = frames.filter(({ origin }) => origin === place.origin).map((frame) => frame.documentId);
  const where = { target: { tabId: place.tabId, documentIds }, injectImmediately: true };
  await chrome.scripting.executeScript({ ...where, files: [bridge], world: 'MAIN' });
  await chrome.scripting.executeScript({ ...where, files: [picker] });
}

export async function saveMark(
  { journal, assets }: Worker,
  { sessionId, note, provenance, ...pick }: Mark,
): Promise<void> {
  const session = journal.open().find(({ id }) => id === sessionId);
  if (!session)
    throw new PeekError(
      'session_ended',
      'The session of this moment has ended.',
      'Copy your note, and mark again.',
    );
  const marker = {
    kind: 'marker',
    note: redactText(note.trim()),
    ...pick,
    ...parseProvenance(provenance),
  } as const;
  journal.append(session, [marker]);
  assets.keepScriptsOf(session, [marker]);
  await journal.commit();
}

/** The page wrote it, and a mark is worth keeping without it. */
function parseProvenance(json = '{}'): Provenance {
  try {
    return provenanceSchema.parse(JSON.parse(json));
  } catch {
    return {};
  }
}

function notRecorded(): PeekError {
  return new PeekError(
    'not_recorded',
    'This page is not being recorded.',
    'Resume recording, or reload the page.',
  );
}

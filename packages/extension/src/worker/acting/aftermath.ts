import type { CallParams, CallResult } from '@peek/protocol/extension-calls';
import { webOrigin } from '@peek/protocol/origins';
import { redactUrl } from '@peek/protocol/redact/url';
import { concealReply } from '../typed/conceal-reply';
import type { Worker } from '../worker';
import { isPageGone } from './call-page';
import { framesOf, topFrame } from './frames';
import { search } from './locate';
import { unlessAborted } from './pause';

/** What the caller asks between a turn's actions. */

const QUIET_LIMIT_MS = 10_000;

export async function quiet(
  { turns, settings, journal }: Worker,
  { turn: id, patient }: CallParams<'quiet'>,
  signal: AbortSignal,
): Promise<CallResult<'quiet'>> {
  const { tab, watch, petition } = await turns.held(id, signal);
  const over = AbortSignal.any([tab.blocked.signal, AbortSignal.timeout(QUIET_LIMIT_MS)]);
  await unlessAborted(over, watch.quiet(patient)).catch(() => {});

  const { tabId } = petition.place;
  const url = (await chrome.tabs.get(tabId).catch(() => undefined))?.url;
  const origin = webOrigin(url);
  const sideEffects = concealReply(tab.sideEffects, journal.typed.at(petition.place));
  if (!url || origin === petition.place.origin) return { sideEffects, blocked: tab.blocked.signal.aborted };
  if (!settings.isOn(origin)) return { sideEffects, movedTo: { url: origin ?? 'a page of the browser' } };
  return {
    sideEffects,
    movedTo: {
      url: redactUrl(journal.typed.at({ tabId, origin }).url(url)),
      sessionId: journal.sessionAt({ tabId, origin }).id,
    },
  };
}

export async function shows(
  { turns, settings, consent }: Worker,
  { turn, target }: CallParams<'shows'>,
  signal: AbortSignal,
): Promise<CallResult<'shows'>> {
  const { place } = (await turns.held(turn, signal)).petition;
  await consent.admit(place, 'wait');
  try {
    const matches = await search(await framesOf(settings, await topFrame(place)), target);
    return { shown: matches.some(({ shown }) => shown) };
  } catch (error) {
    if (isPageGone(error)) return {};
    throw error;
  }
}

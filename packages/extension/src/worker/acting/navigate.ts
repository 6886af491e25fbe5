import type { Action } from '@peek/protocol/action';
import type { Outcome } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import type { Consent, Petition } from '../consent/consent';
import type { Turn } from './turn';

interface History {
  currentIndex: number;
  entries: { id: number; url: string }[];
}

/** `url` is the one that the gate judged. */
export async function navigate(
  consent: Consent,
  turn: Turn,
  { type }: Action,
  url?: string,
): Promise<Outcome> {
  const { tab, petition } = turn;
  if (type === 'navigate') {
    const { errorText } = await tab.send<{ errorText?: string }>('Page.navigate', { url });
    if (errorText && errorText !== 'net::ERR_HTTP_RESPONSE_CODE_FAILURE')
      throw new PeekError(
        'navigation_failed',
        `The page did not load: ${errorText}.`,
        'Check the URL, and that its server is running.',
      );
  } else if (type === 'reload') await tab.send('Page.reload');
  else {
    const { entries, currentIndex } = await tab.send<History>('Page.getNavigationHistory');
    const entry = entries[currentIndex + (type === 'back' ? -1 : 1)];
    if (!entry || !webOrigin(entry.url))
      throw new PeekError(
        'no_history',
        `There is no ${type === 'back' ? 'earlier' : 'later'} page in the history.`,
        'Use navigate.',
      );
    if (webOrigin(entry.url) !== petition.place.origin)
      await permitLeaving(consent, petition, type, entry.url);
    await tab.send('Page.navigateToHistoryEntry', { entryId: entry.id });
  }
  await turn.watch.loaded();
  return { confirmed: true, changed: true };
}

/** Only the debugger tells where the history leads, so the gate could not judge that at first. */
async function permitLeaving(
  consent: Consent,
  petition: Petition,
  type: Action['type'],
  url: string,
): Promise<void> {
  const { place } = petition;
  await consent.permit(petition, async () => ({
    request: { type: 'navigate', ...place, frameOrigin: place.origin, texts: [], url },
    step: { type, value: url },
    print: url,
  }));
}

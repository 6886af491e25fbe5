import type { Action } from '@peek/protocol/action';
import type { Outcome } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import type { Turn } from './turn';

interface History {
  currentIndex: number;
  entries: { id: number; url: string }[];
}

/** `url` is the one that the gate judged. */
export async function navigate(turn: Turn, { type }: Action, url?: string): Promise<Outcome> {
  const { tab } = turn;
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
    await tab.send('Page.navigateToHistoryEntry', { entryId: entry.id });
  }
  await turn.watch.loaded();
  return { confirmed: true, changed: true };
}

import type { Action } from '@peek/protocol/action';
import type { Outcome } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import type { HeadlessSession } from '../session/session';

export async function navigate(session: HeadlessSession, { type, value = '' }: Action): Promise<Outcome> {
  const { page } = session;
  if (type === 'navigate') await session.load(value);
  else if (type === 'reload') await session.navigate(page.url(), (options) => page.reload(options));
  else {
    await requireHistory(session, type === 'back' ? -1 : 1);
    await session.navigate('The page', (options) => page[type === 'back' ? 'goBack' : 'goForward'](options));
  }
  return { confirmed: true, changed: true };
}

/** The blank page that a session starts on is not one to go back to. */
async function requireHistory({ context, page }: HeadlessSession, step: number): Promise<void> {
  const cdp = await context.newCDPSession(page);
  const { entries, currentIndex } = await cdp.send('Page.getNavigationHistory');
  await cdp.detach();
  if ((entries[currentIndex + step]?.url ?? 'about:blank') !== 'about:blank') return;
  throw new PeekError(
    'no_history',
    `There is no ${step < 0 ? 'earlier' : 'later'} page in the history.`,
    'Use navigate.',
  );
}

import { namePageElement, pageQueryOf } from '@peek/analysis/effects/target-query';
import { elementPhrase } from '@peek/analysis/name-element';
import { PeekError } from '@peek/protocol/errors';
import type { Call } from '../call';
import type { Reply } from '../tool';
import { liveTab } from './live-tab';

export async function suggest(
  { sessionId, selector, label }: { sessionId: string; selector?: string; label?: string },
  call: Call,
): Promise<Reply> {
  if (call.services.headless.find(sessionId))
    throw new PeekError(
      'not_a_tab',
      'Nobody watches a headless session.',
      'Give the session of a tab, or show the element with take_screenshot.',
    );
  const attempt = { event: 'action' as const, actions: [{ type: 'suggest', selector }] };
  const { ask, asker, recording } = await liveTab({ sessionId, reason: label }, attempt, call);
  const target = selector ? pageQueryOf({ selector }, recording) : undefined;
  const { element, visible, tabActive } = await ask('suggest', { ...asker, target, label });
  if (!element) return { summary: 'The highlight is cleared.', shown: false };
  const named = namePageElement(element, recording);
  const state = visible
    ? `is highlighted${tabActive ? '' : ', in a tab that is not in front'}`
    : 'is hidden, so its highlight cannot be seen';
  return { summary: `${elementPhrase(named)} ${state}.`, shown: visible, element: named };
}

import { PeekError } from '@peek/protocol/errors';
import { actionReply } from '../action-reply';
import type { Call } from '../call';
import { withPage } from '../page';
import type { Reply } from '../tool';
import { runTabBatch, type TabBatch } from './run-tab-batch';

/** `execute_action` on the user's tab. Checks run on a replay of it, as they always do. */
export async function executeInTab(
  { checks, ...batch }: TabBatch & { checks?: string[] },
  call: Call,
): Promise<Reply> {
  const { results, pictures: images } = await runTabBatch(batch, call).catch((error: unknown) => {
    if (error instanceof PeekError) error.details.status ??= 'failed';
    throw error;
  });
  const asked = batch.actions.length;
  const last = results.at(-1);
  if (!checks || last?.status === 'denied') return actionReply(results, asked, { images });
  const { checkView } = await import('../check-view');
  const { checksReply } = await import('../check-result');
  const sessionId = String(last?.nextSessionId ?? batch.sessionId);
  // Findings number their crops from one, which a screenshot before them would upset.
  const crops = images.length > 0 ? { crops: 0 } : {};
  const found = checksReply(
    await withPage({ sessionId }, call, (view) => checkView(view, { checks, ...crops }, call)),
  );
  return actionReply(results, asked, { ...found, images: [...images, ...found.images] });
}

import { PeekError } from '@peek/protocol/errors';
import type { Problem } from '@peek/protocol/host-messages';
import type { Answers, PanelToWorker } from './messages';

type AnswerTo<Type> = Type extends keyof Answers ? Answers[Type] : unknown;

export async function askWorker<Message extends PanelToWorker>(
  message: Message,
): Promise<AnswerTo<Message['type']>> {
  const answer: { problem?: Problem } | undefined = await chrome.runtime
    .sendMessage(message)
    .catch(() => undefined);
  if (!answer) throw new PeekError('worker_stopped', "The extension's worker did not answer.", 'Try again.');
  if (answer.problem) throw new PeekError(answer.problem.code, answer.problem.message, answer.problem.next);
  return answer as AnswerTo<Message['type']>;
}

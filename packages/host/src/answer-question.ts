import { type Outcome, problemOf, type Question } from '@peek/protocol/host-messages';
import { readPolicy } from '@peek/store/read-policy';
import { appendAudit } from './audit/append';

/** A fault here denies one action. It must not end the host, which is also recording. */
export function answerQuestion(question: Question): Outcome {
  try {
    return { result: question.type === 'policy' ? readPolicy() : appendAudit(question.record) };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

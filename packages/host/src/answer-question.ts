import { type Outcome, problemOf, type Question } from '@peek/protocol/host-messages';
import type { Db } from '@peek/store/db';
import { readPolicy } from '@peek/store/read-policy';
import { deleteSessions } from '@peek/store/sessions';
import { storageFault } from '@peek/store/storage-fault';
import { appendAudit } from './audit/append';
import { overview, tabSessionIds } from './overview';

/** A fault here denies one action. It must not end the host, which is also recording. */
export function answerQuestion(db: Db, question: Question): Outcome {
  try {
    return { result: answerTo(db, question) };
  } catch (error) {
    return { problem: problemOf(storageFault(error) ?? error) };
  }
}

function answerTo(db: Db, question: Question): unknown {
  switch (question.type) {
    case 'policy':
      return readPolicy();
    case 'audit':
      return appendAudit(question.record);
    case 'overview':
      return overview(db, question);
    case 'delete-site':
      return deleteSessions(db, tabSessionIds(db, question.origin));
  }
}

import type { AuditRecord } from '@peek/protocol/audit';
import { auditDraft } from '@peek/protocol/audit-draft';
import type { Asker } from '@peek/protocol/tab-calls';
import type { Place } from '../tab-session';
import type { Worker } from '../worker';
import { tabClosed } from './frames';

/** The tab that a session names, and never another. The attempt on one that is gone is logged. */
export async function placeOf(
  { journal, consent }: Worker,
  event: AuditRecord['event'],
  asker: Asker,
  actions: Parameters<typeof auditDraft>[3],
): Promise<Place> {
  const session = journal.open().find(({ id }) => id === asker.sessionId);
  if (session) return { tabId: session.tabId, origin: session.origin };
  return consent.audit.decision<never>(undefined, auditDraft(event, asker, '', actions), () =>
    Promise.reject(tabClosed()),
  );
}

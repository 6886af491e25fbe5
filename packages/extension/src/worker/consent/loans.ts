import { auditDraft } from '@peek/protocol/audit-draft';
import type { CallParams, CallResult } from '@peek/protocol/extension-calls';
import { webOrigin } from '@peek/protocol/origins';
import { callHands } from '../acting/call-page';
import { topFrame } from '../acting/frames';
import { placeOf } from '../acting/place-of';
import { stepOf, urlOf } from '../acting/step-of';
import type { Worker } from '../worker';
import { cookiesOf } from './cookies-of';
import { denial } from './denials';
import type { Subject } from './subject';

/** Hands over one origin's cookies and storage, if the user agrees. */
export async function lendLogin(
  worker: Worker,
  { ownSteps, ...asker }: CallParams<'lend-login'>,
  signal: AbortSignal,
): Promise<CallResult<'lend-login'>> {
  const { consent } = worker;
  const borrow = { type: ownSteps ? 'rerun_login' : 'borrow_login' } as const;
  const place = await placeOf(worker, 'authorization', asker, [borrow]);
  const { tabId, origin } = place;
  const look = async () => ({
    frame: await topFrame(place),
    request: { ...borrow, ...place, frameOrigin: origin, texts: [] },
    step: borrow,
    print: origin,
  });
  const draft = { ...auditDraft('authorization', asker, origin, [borrow]), target: origin };
  const { subject } = await consent.audit.decision(tabId, draft, () =>
    consent.permit({ ...asker, place, signal }, look),
  );
  const [cookies, storage] = await Promise.all([cookiesOf(place), callHands(subject.frame, 'storage')]);
  const loan = crypto.randomUUID();
  consent.loans.set(loan, place);
  consent.grants.changed.emit();
  return { loan, origin, cookies, ...storage };
}

export async function checkLoan({ consent }: Worker, { loan }: CallParams<'check-loan'>) {
  const place = consent.loans.get(loan);
  if (!place) throw denial('loan_ended');
  await consent.admit(place, 'read');
  return {};
}

/** Decides as if the action were in the tab that lent the login, whose level 4 therefore counts. */
export async function decideOnLoan(
  { consent }: Worker,
  { loan, action, pageUrl, frameUrl, element, texts, ...asker }: CallParams<'decide-on-loan'>,
  signal: AbortSignal,
): Promise<CallResult<'decide-on-loan'>> {
  const place = consent.loans.get(loan);
  const draft = auditDraft('action', asker, place?.origin ?? '', [action], [element]);
  const look = async (): Promise<Subject> => {
    if (!place || !consent.loans.has(loan)) throw denial('loan_ended');
    // A page on another origin is judged as a frame of that origin would be, but for the way back from it.
    const frameOrigin =
      action.type === 'navigate' ? place.origin : (webOrigin(frameUrl) ?? webOrigin(pageUrl) ?? place.origin);
    const url = urlOf(action, pageUrl);
    return {
      request: { type: action.type, ...place, frameOrigin, texts, url },
      step: stepOf(action, { element, url }),
      print: loan,
    };
  };
  const { record } = await consent.audit.decision(place?.tabId, draft, async () => {
    if (!place) throw denial('loan_ended');
    return consent.permit({ ...asker, place, signal, onLoan: true }, look);
  });
  return { record };
}

import { auditDraft } from '@peek/protocol/audit-draft';
import { PeekError } from '@peek/protocol/errors';
import type { CallParams, CallResult } from '@peek/protocol/extension-calls';
import { type Aim, aim, unseenAim } from '../acting/aim';
import { placeOf } from '../acting/place-of';
import type { Worker } from '../worker';
import { approvalOf } from './subject';

const MISSING = ['no_match', 'ambiguous_selector'];

/** Puts a whole batch to the user at once, for a token that `execute_action` can then show. */
export async function authorize(
  worker: Worker,
  { actions, queries, ...asker }: CallParams<'authorize'>,
  signal: AbortSignal,
): Promise<CallResult<'authorize'>> {
  const { consent } = worker;
  const place = await placeOf(worker, 'authorization', asker, actions);
  const petition = { ...asker, place, signal };
  const draft = auditDraft('authorization', asker, place.origin, actions);

  const { approvals } = await consent.audit.decision(place.tabId, draft, async () => {
    await consent.admit(place, 'click');
    const aims: Aim[] = [];
    for (const [index, action] of actions.entries()) {
      const aiming = aim(worker, petition, action, queries[index] ?? {}, {
        focus: aims.at(-1),
        wait: index === 0,
      });
      aims.push(
        await aiming.catch((error: unknown) => {
          // An earlier action may bring this target about. The user cannot see it yet, so it will ask by itself.
          if (index > 0 && error instanceof PeekError && MISSING.includes(error.code))
            return unseenAim(place, action);
          throw error;
        }),
      );
    }
    const elements = aims.map(({ element }) => element);
    Object.assign(draft, auditDraft('authorization', asker, place.origin, actions, elements));

    const policy = await consent.policy();
    const asked = aims.map((subject) => ({ subject, verdict: consent.judge(subject.request, policy) }));
    const bases = asked.flatMap(({ verdict }) => (verdict.kind === 'allow' ? verdict.basis : []));
    // A token stands for the user's word. Where they were not asked, the gate decides again when it is used.
    if (bases.length === asked.length) return { basis: [...new Set(bases)].join(', '), approvals: [] };
    return {
      basis: await consent.ask(petition, asked),
      approvals: asked.map(({ subject, verdict }) =>
        subject.step.unseen
          ? undefined
          : approvalOf(subject, verdict.kind === 'ask' ? verdict.term : undefined),
      ),
    };
  });
  return { ...consent.tokens.issue(asker, actions, approvals), asked: approvals.length > 0 };
}

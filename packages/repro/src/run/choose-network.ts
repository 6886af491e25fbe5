import { isLoopback } from '@peek/protocol/origins';
import type { Network, Plan } from '../plan/plan';
import { reveal } from '../steps/step';

/**
 * Closes the ways past Playwright's routes, for the recorded network. A service worker could answer in their place,
 * and a worker's WebSockets are not routed, so they go to a proxy on a port where nothing can listen.
 */
export const SEALED_CONTEXT = {
  serviceWorkers: 'block',
  proxy: { server: 'http://127.0.0.1:0', bypass: 'http://*,https://*' },
} as const;

export interface NetworkChoice {
  network: Network;
  /** Why the live network, which is the default here, is not used. */
  instead?: string;
}

export function isLocal({ steps }: Plan): boolean {
  return steps.every(({ action, elsewhere }) =>
    action[0] === 'goto' ? isLoopback(reveal(action[1], {}) ?? '') : !elsewhere || isLoopback(elsewhere),
  );
}

/** The recorded network would only repeat a failed request, whatever the server does now. */
export function canUseRecording({ problem }: Plan): boolean {
  return problem?.kind !== 'request';
}

/** Live on loopback, unless a step would do harm there. */
export function chooseNetwork(
  plan: Plan,
  given: { network?: Network; allowDestructive?: boolean } = {},
): NetworkChoice {
  if (given.network) return { network: given.network };
  if (!isLocal(plan)) return { network: 'recorded' };
  const harmful = given.allowDestructive ? [] : plan.steps.filter(({ destructive }) => destructive);
  const [first] = harmful;
  if (!first || harmful.some(({ destructive }) => destructive?.byLink) || !canUseRecording(plan))
    return { network: 'live' };
  const step = plan.steps.indexOf(first) + 1;
  return {
    network: 'recorded',
    instead: `step ${step} is on the destructive list ("${first.destructive?.term}")`,
  };
}

import type { Granted } from '@peek/protocol/gate';
import type { Consent } from './use-consent';
import { useNow } from './use-now';

/** What agents are doing, or may do unasked, in any tab, with the one button that ends it all. */
export function AgentControl({ consent: { state, send } }: { consent: Consent }) {
  const now = useNow();
  if (!state) return null;
  const asks = (agent: { client: string; origin: string }): boolean =>
    state.prompts.some(({ client, origin }) => client === agent.client && origin === agent.origin);
  const lines = [
    ...state.granted.tabGrants
      .filter(({ until }) => until > now)
      .map(
        ({ origin, until }) => `${Math.ceil((until - now) / 60_000)} min left to act unasked on ${origin}`,
      ),
    ...allowanceLine(state.granted.allowances),
    ...[...state.acting, ...state.prompts].map(
      (agent) => `${agent.client} is ${asks(agent) ? 'waiting' : 'acting'} on ${agent.origin}`,
    ),
    ...state.lent.map((origin) => `Your login on ${origin} is lent`),
  ];
  if (lines.length === 0) return null;
  return (
    <section class="agent-control" aria-label="Agent control">
      <ul>
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <button type="button" class="stop" onClick={() => send({ type: 'stop' })}>
        Stop
      </button>
    </section>
  );
}

/** One line at most, since this section stays on the screen. */
function allowanceLine(allowances: Granted['allowances']): string[] {
  const sites = Object.entries(allowances);
  if (sites.length > 1) return [`Agents may do some things unasked on ${sites.length} sites`];
  return sites.map(([origin, actions]) => `Agents may ${actions.join(', ')} unasked on ${origin}`);
}

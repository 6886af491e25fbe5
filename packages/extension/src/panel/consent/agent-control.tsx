import type { Consent } from './use-consent';
import { useNow } from './use-now';

/** What agents are doing, or may do unasked, in any tab, with the one button that ends it all. */
export function AgentControl({ consent: { state, send } }: { consent: Consent }) {
  const now = useNow();
  if (!state) return null;
  const asking = state.prompts.length > 0;
  const lines = [
    ...state.granted.tabGrants
      .filter(({ until }) => until > now)
      .map(
        ({ origin, until }) => `${Math.ceil((until - now) / 60_000)} min left to act unasked on ${origin}`,
      ),
    ...state.acting.map(({ client, origin }) => `${client} is ${asking ? 'waiting' : 'acting'} on ${origin}`),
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

import type { Consent } from './use-consent';

/** What "Always for this site" has remembered. */
export function Allowances({ consent: { state, send }, origin }: { consent: Consent; origin: string }) {
  const actions = state?.granted.allowances[origin] ?? [];
  if (actions.length === 0) return null;
  return (
    <div class="allowances">
      <h3 id="allowances">Allowed here without asking</h3>
      <ul aria-labelledby="allowances">
        {actions.map((action) => (
          <li key={action}>
            <code>{action}</code>
            <button
              type="button"
              aria-label={`Revoke ${action}`}
              onClick={() => send({ type: 'revoke', origin, action })}
            >
              Revoke
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

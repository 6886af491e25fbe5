import { LEVEL_LABELS, type Sites } from '@peek/protocol/sites';
import type { SetSite } from './use-panel';

export function SiteList({ sites, setSite }: { sites: Sites; setSite: SetSite }) {
  const entries = Object.entries(sites);
  return (
    <section>
      <h2 id="sites">Sites that are on</h2>
      {entries.length > 0 && (
        <ul class="rows" aria-labelledby="sites">
          {entries.map(([origin, { level, paused }]) => (
            <li key={origin}>
              <div>
                <p>{origin}</p>
                <p class="hint">
                  {LEVEL_LABELS[level]}
                  {paused && ', paused'}
                </p>
              </div>
              <button
                type="button"
                aria-label={`Turn off ${origin}`}
                onClick={() => setSite(origin, { level: 0 })}
              >
                Turn off
              </button>
            </li>
          ))}
        </ul>
      )}
      <p class="hint">Every localhost site is on until you turn it off.</p>
    </section>
  );
}

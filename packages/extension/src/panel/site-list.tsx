import { LEVEL_LABELS, type Sites } from '@peek/protocol/sites';
import { STILL_OPEN } from './consent/level-choice';
import type { Consent } from './consent/use-consent';
import type { SetSite } from './use-panel';

interface Props {
  sites: Sites;
  setSite: SetSite;
  consent: Consent;
}

export function SiteList({ sites, setSite, consent }: Props) {
  const grants = consent.state?.granted.tabGrants.filter(({ until }) => until > Date.now()) ?? [];
  const closing = consent.state?.closing ?? [];
  const entries = Object.entries(sites).filter(([origin]) => !closing.includes(origin));
  return (
    <section>
      <h2 id="sites">Sites that are on</h2>
      {entries.length + closing.length > 0 && (
        <ul class="rows" aria-labelledby="sites">
          {entries.map(([origin, { level, paused }]) => (
            <li key={origin}>
              <div>
                <p>{origin}</p>
                <p class="hint">
                  {LEVEL_LABELS[level]}
                  {grants.some((grant) => grant.origin === origin) && ', YOLO in a tab'}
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
          {closing.map((origin) => (
            <li key={origin}>
              <div>
                <p>{origin}</p>
                <p class="hint caution">{STILL_OPEN}</p>
              </div>
            </li>
          ))}
        </ul>
      )}
      <p class="hint">Every localhost site is on until you turn it off, except apps such as Vault.</p>
    </section>
  );
}

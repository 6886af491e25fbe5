import type { Level } from '@peek/protocol/sites';
import type { PanelState } from './messages';
import type { SetSite } from './use-worker';

const LEVELS: { level: Level; label: string; hint: string }[] = [
  { level: 0, label: 'Off', hint: 'Nothing is recorded, and agents cannot read earlier recordings.' },
  { level: 1, label: 'Read-only', hint: 'This site is recorded, and agents can read the recordings.' },
];

interface Props {
  tab: NonNullable<PanelState['tab']>;
  setSite: SetSite;
}

export function SiteControls({ tab: { origin, site, recording }, setSite }: Props) {
  return (
    <section>
      <div class="heading">
        <h2>{origin}</h2>
        <p class={`status ${recording ? 'bad' : ''}`}>{recording ? 'Recording' : 'Not recording'}</p>
      </div>
      <div role="radiogroup" aria-label="Level for this site">
        {LEVELS.map(({ level, label, hint }) => (
          <label key={level} class="choice">
            <input
              type="radio"
              name="level"
              checked={site.level === level}
              aria-label={label}
              aria-describedby={`level-${level}`}
              onChange={() => setSite(origin, { level })}
            />
            <span>{label}</span>
            <span class="hint" id={`level-${level}`}>
              {hint}
            </span>
          </label>
        ))}
      </div>
      {site.level > 0 && (
        <label class="choice">
          <input
            type="checkbox"
            checked={site.maskTyping}
            aria-label="Mask all typing"
            aria-describedby="mask-hint"
            onChange={({ currentTarget }) => setSite(origin, { maskTyping: currentTarget.checked })}
          />
          <span>Mask all typing</span>
          <span class="hint" id="mask-hint">
            Passwords, codes and card numbers are always masked.
          </span>
        </label>
      )}
    </section>
  );
}

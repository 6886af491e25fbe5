import { Allowances } from './consent/allowances';
import { LevelChoice } from './consent/level-choice';
import type { Consent } from './consent/use-consent';
import type { PanelState } from './messages';
import type { SetSite } from './use-worker';

interface Props {
  tab: NonNullable<PanelState['tab']>;
  setSite: SetSite;
  consent: Consent;
}

export function SiteControls({ tab: { id, origin, site, recording }, setSite, consent }: Props) {
  return (
    <section>
      <div class="heading">
        <h2>{origin}</h2>
        <p class={`status ${recording ? 'bad' : ''}`}>{recording ? 'Recording' : 'Not recording'}</p>
      </div>
      <LevelChoice consent={consent} tabId={id} origin={origin} />
      <Allowances consent={consent} origin={origin} />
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

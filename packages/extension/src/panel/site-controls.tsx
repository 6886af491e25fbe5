import { useState } from 'preact/hooks';
import { Allowances } from './consent/allowances';
import { LevelChoice } from './consent/level-choice';
import type { Consent } from './consent/use-consent';
import type { PanelTab } from './messages';
import type { SetSite } from './use-panel';

interface Props {
  tab: PanelTab;
  setSite: SetSite;
  consent: Consent;
}

export function SiteControls({ tab: { id, origin, site, blocked, recording }, setSite, consent }: Props) {
  // Stands until the worker has it, so that the box does not flick back.
  const [ticked, setTicked] = useState<boolean>();
  if (ticked === site.maskTyping) setTicked(undefined);
  const mask = (maskTyping: boolean): void => {
    setTicked(maskTyping);
    setSite(origin, { maskTyping });
  };
  const [tone, status] = site.paused
    ? ['caution', 'Paused']
    : recording
      ? ['bad', 'Recording']
      : ['', 'Not recording'];
  return (
    <section>
      <div class="heading">
        <h2>{origin}</h2>
        <p class={`status ${tone}`}>{status}</p>
      </div>
      {blocked && <p class="warning">policy.json blocks this site, whatever its level.</p>}
      <LevelChoice consent={consent} tabId={id} origin={origin} />
      {site.secretApp && site.level === 0 && (
        <p class="warning">
          This looks like {site.secretApp}, which holds secrets that peek cannot mask, so it starts Off.
        </p>
      )}
      <Allowances consent={consent} origin={origin} />
      {site.level > 0 && (
        <div class="ruled">
          <label class="choice">
            <input
              type="checkbox"
              checked={ticked ?? site.maskTyping}
              aria-label="Mask all typing"
              aria-describedby="mask-hint"
              onChange={({ currentTarget }) => mask(currentTarget.checked)}
            />
            <span>Mask all typing</span>
            <span class="hint" id="mask-hint">
              Passwords and card numbers always are.
            </span>
          </label>
        </div>
      )}
    </section>
  );
}

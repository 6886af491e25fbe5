import { levelOf } from '@peek/protocol/gate';
import { LEVEL_LABELS, type Level } from '@peek/protocol/sites';
import { useState } from 'preact/hooks';
import type { ConsentState } from './messages';
import type { Consent } from './use-consent';
import { useNow } from './use-now';

const HINTS = [
  'Nothing is recorded, and agents cannot read earlier recordings.',
  'This site is recorded, and agents can read the recordings.',
  'Agents can also highlight an element for you.',
  'Agents can also click and type, once you allow each action.',
  'Agents act without asking, in this tab, for 60 minutes. Destructive actions still ask.',
];

export const STILL_OPEN = "Off is pending: agents can still read earlier recordings, until peek's host runs.";

interface Props {
  consent: Consent;
  tabId: number;
  origin: string;
}

export function LevelChoice({ consent: { state, send }, tabId, origin }: Props) {
  const now = useNow();
  // Stands until the worker's next word, so that the choice does not flick back.
  const [chosen, setChosen] = useState<{ level: Level; over: ConsentState }>();
  if (!state) return null;
  const current = chosen?.over === state ? chosen.level : levelOf(state.granted, tabId, origin, now);
  const choose = (level: Level): void => {
    setChosen({ level, over: state });
    send({ type: 'set-level', tabId, origin, level });
  };
  const hints = state.closing.includes(origin) ? HINTS.with(0, `Nothing is recorded. ${STILL_OPEN}`) : HINTS;
  return (
    <div role="radiogroup" aria-label="Level for this site" data-tab={`${tabId} ${origin}`}>
      {LEVEL_LABELS.map((label, level) => (
        <label key={label} class={current === level ? 'choice chosen' : 'choice'} title={hints[level]}>
          <input
            type="radio"
            name="level"
            checked={current === level}
            aria-label={label}
            aria-describedby={`level-${level}`}
            onChange={() => choose(level as Level)}
          />
          <span>{label}</span>
          <span class="hint" id={`level-${level}`}>
            {hints[level]}
          </span>
        </label>
      ))}
    </div>
  );
}

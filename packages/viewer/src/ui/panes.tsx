import { PANES, type Pane } from '@peek/protocol/viewer-calls';
import { useState } from 'preact/hooks';
import { FollowingLines } from './following-lines';
import type { Viewing } from './viewing';

const TITLES: Record<Pane, string> = { action: 'Actions', console: 'Console', request: 'Network' };

export function Panes(viewing: Viewing) {
  const [pane, setPane] = useState<Pane>(viewing.overview.counts.request > 0 ? 'request' : 'action');
  const [text, setText] = useState('');
  const [problemsOnly, setProblemsOnly] = useState(false);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = step && PANES.at((PANES.indexOf(pane) + step) % PANES.length);
    if (!next) return;
    setPane(next);
    document.getElementById(`${next}-tab`)?.focus();
  };
  const filter = pane === 'action' ? { text: '', problemsOnly: false } : { text, problemsOnly };
  return (
    <section class="panes card" aria-label="Actions, console and network">
      <div class="pane-bar">
        <div role="tablist" aria-label="Panes" onKeyDown={onKeyDown}>
          {PANES.map((each) => (
            <button
              key={each}
              id={`${each}-tab`}
              type="button"
              role="tab"
              aria-selected={each === pane}
              aria-controls="pane"
              tabIndex={each === pane ? 0 : -1}
              onClick={() => setPane(each)}
            >
              {TITLES[each]} <span class="hint">{viewing.overview.counts[each].toLocaleString()}</span>
            </button>
          ))}
        </div>
        {pane !== 'action' && (
          <div class="filters">
            <label class="choice">
              <input type="checkbox" checked={problemsOnly} onChange={() => setProblemsOnly(!problemsOnly)} />
              Problems only
            </label>
            <input
              type="search"
              aria-label={`Filter ${TITLES[pane]}`}
              placeholder="Filter"
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </div>
        )}
      </div>
      <FollowingLines key={pane} viewing={viewing} pane={pane} {...filter} />
    </section>
  );
}

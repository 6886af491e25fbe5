import { useEffect } from 'preact/hooks';
import { clock } from './clock';
import { Icon } from './icon';
import { usePlayer } from './use-player';
import type { Viewing } from './viewing';

const SPEEDS = [0.5, 1, 2, 4, 8, 16];
const STEP_MS = 5_000;

/** The player's controls, and their keys. */
export function Transport({ player, overview, row, open }: Viewing) {
  const playing = usePlayer(player, (state) => state.playing);
  const speed = usePlayer(player, (state) => state.speed);
  const skipsIdle = usePlayer(player, (state) => state.skipsIdle);
  const time = usePlayer(player, ({ ts }) => clock(ts - player.start, true));
  const problems = overview.marks.filter(({ problem }) => problem);

  const toProblem = (step: 1 | -1): void => {
    const { ts } = player.state;
    const at = problems.findIndex((mark) => mark.id === row && mark.ts === ts);
    const nearest =
      step > 0 ? problems.find((mark) => mark.ts >= ts) : problems.findLast((mark) => mark.ts < ts);
    const mark = at >= 0 ? problems[at + step] : nearest;
    if (mark) open(mark);
  };
  useEffect(() => {
    const keys: Record<string, () => void> = {
      ' ': () => player.toggle(),
      k: () => player.toggle(),
      j: () => player.seek(player.state.ts - STEP_MS),
      l: () => player.seek(player.state.ts + STEP_MS),
      n: () => toProblem(1),
      p: () => toProblem(-1),
    };
    const onKey = (event: KeyboardEvent): void => {
      const own = event.key === ' ' ? 'input, select, button, summary' : 'input[type=search], select';
      const act = keys[event.key];
      if (!act || event.ctrlKey || event.metaKey || event.altKey || (event.target as Element).closest(own))
        return;
      event.preventDefault();
      act();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <div class="transport">
      <button
        type="button"
        class="button primary round"
        aria-label={playing ? 'Pause' : 'Play'}
        title={`${playing ? 'Pause' : 'Play'} (Space)`}
        onClick={() => player.toggle()}
      >
        <Icon name={playing ? 'pause' : 'play'} />
      </button>
      <span class="time">
        {time} <span class="hint">/ {clock(player.end - player.start, true)}</span>
      </span>
      {problems.length > 0 && (
        <span class="buttons">
          <button
            type="button"
            class="button quiet"
            title="Previous problem (P)"
            onClick={() => toProblem(-1)}
          >
            <Icon name="previous" />
            Previous problem
          </button>
          <button type="button" class="button quiet" title="Next problem (N)" onClick={() => toProblem(1)}>
            Next problem
            <Icon name="next" />
          </button>
        </span>
      )}
      <label class="choice pushed">
        <input type="checkbox" checked={skipsIdle} onChange={() => player.set({ skipsIdle: !skipsIdle })} />
        Skip idle
      </label>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => player.set({ speed: Number(event.currentTarget.value) })}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
      <button
        type="button"
        class="button quiet"
        aria-label="Full screen"
        title="Full screen"
        onClick={({ currentTarget }) =>
          document.fullscreenElement
            ? document.exitFullscreen()
            : currentTarget.closest('.replay')?.requestFullscreen()
        }
      >
        <Icon name="enlarge" />
      </button>
    </div>
  );
}

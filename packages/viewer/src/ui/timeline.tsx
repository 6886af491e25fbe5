import type { Mark } from '@peek/protocol/viewer-calls';
import type { ComponentChildren } from 'preact';
import type { Player } from '../player/player';
import { clock } from './clock';
import { labelOf } from './problem-names';
import { usePlayer } from './use-player';
import type { Viewing } from './viewing';

/** A page is named on the timeline where it takes up this much of it. */
const NAMED_SHARE = 0.06;
const MIN_SHARE = 0.002;

const LANES: [name: string, kinds: Mark['kind'][]][] = [
  ['Actions', ['action']],
  ['Failed requests', ['request']],
  ['Errors, markers', ['console', 'problem']],
];

export function Timeline({ player, overview, row, open }: Viewing) {
  const { start, end } = player;
  const share = (ms: number): number => ms / Math.max(1, end - start);
  const span = (from: number, to: number) => ({
    left: `${share(from - start) * 100}%`,
    width: `${share(Math.min(to, end) - from) * 100}%`,
  });
  const drawn = (mark: Mark) => (
    <span
      key={mark.id}
      class={`mark ${mark.problem ?? 'action'}${mark.id === row ? ' chosen' : ''}`}
      style={{ left: `${share(mark.ts - start) * 100}%` }}
      title={`${clock(mark.ts - start, true)} ${labelOf(mark)}: ${mark.text}`}
      onPointerDown={(event) => {
        event.stopPropagation();
        open(mark);
      }}
    />
  );
  const pages = overview.addresses
    .filter(({ url }, at, all) => url !== all[at - 1]?.url)
    .map(({ ts, url }, at, all) => ({ ts, url, to: all[at + 1]?.ts ?? end }))
    .filter(({ ts, to }) => share(to - ts) >= MIN_SHARE);

  return (
    <div class="timeline">
      <div class="lane-names hint" aria-hidden="true">
        <span>Pages</span>
        {LANES.map(([name]) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <Slider player={player}>
        <div class="lane">
          {pages.map(({ ts, to, url }) => (
            <span key={ts} class="page" style={span(ts, to)} title={url}>
              {share(to - ts) >= NAMED_SHARE && <span class="cut">{url.replace(/^\w+:\/\/[^/]*/, '')}</span>}
            </span>
          ))}
        </div>
        {LANES.map(([name, kinds]) => (
          <div key={name} class="lane">
            {overview.marks.filter(({ kind }) => kinds.includes(kind)).map(drawn)}
          </div>
        ))}
        {overview.gaps.map(({ ts, to, missing, reason }) => (
          <span
            key={`${ts} ${missing}`}
            class="gap"
            style={span(ts, to)}
            title={`Not recorded (${missing}): ${reason}`}
          />
        ))}
      </Slider>
    </div>
  );
}

function Slider({ player, children }: { player: Player; children: ComponentChildren }) {
  const ts = usePlayer(player, (state) => state.ts);
  const { start, end } = player;
  const length = Math.max(1, end - start);
  const step = Math.min(5_000, Math.ceil(length / 50));
  const targets: Record<string, number> = {
    ArrowLeft: ts - step,
    ArrowDown: ts - step,
    ArrowRight: ts + step,
    ArrowUp: ts + step,
    PageDown: ts - length / 10,
    PageUp: ts + length / 10,
    Home: start,
    End: end,
  };
  const seekUnder = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    player.seek(start + ((event.clientX - left) / width) * length);
  };
  return (
    <div
      class="lanes"
      role="slider"
      tabIndex={0}
      aria-label="Timeline"
      aria-valuemin={0}
      aria-valuemax={length / 1_000}
      aria-valuenow={Math.round(ts - start) / 1_000}
      aria-valuetext={clock(ts - start, true)}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        seekUnder(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && seekUnder(event)}
      onKeyDown={(event) => {
        const target = targets[event.key];
        if (target === undefined || event.altKey || event.metaKey) return;
        event.preventDefault();
        player.seek(target);
      }}
    >
      {children}
      <span class="playhead" style={{ left: `${((ts - start) / length) * 100}%` }} />
    </div>
  );
}

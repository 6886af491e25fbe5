import type { Overview } from '@peek/protocol/viewer-calls';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Player } from '../player/player';
import { Lacks } from './lacks';
import { usePlayer } from './use-player';
import type { Viewing } from './viewing';

/** A page that has no snapshot after this long is not just loading. */
const SNAPSHOT_DUE_MS = 1_000;

/** The recorded page, scaled to fit, under its address. */
export function Stage({ player, overview }: Viewing) {
  const room = useRef<HTMLDivElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const { width, height } = usePlayer(player, (state) => state.viewport);
  const address = usePlayer(player, (state) => state.address);
  const loading = usePlayer(player, (state) => state.loading);
  const notice = usePlayer(player, ({ failure, ts }) => failure ?? unknownAt(overview, ts));
  useLayoutEffect(() => {
    screen.current?.prepend(player.screen);
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, [player]);

  const scale = Math.min(1, size.width / width, size.height / height);
  return (
    <>
      <div class="address-bar">
        <span class="address cut" title={address}>
          {address}
        </span>
        <Lacks player={player} />
        <span class="hint size">
          {width}×{height} · {Math.round(scale * 100)}%
        </span>
      </div>
      <div class="room" ref={room} aria-busy={loading}>
        <div class="picture" style={{ width: `${width * scale}px`, height: `${height * scale}px` }}>
          <div class="screen" ref={screen} style={{ scale: String(scale) }} />
          <Pointer player={player} scale={scale} />
        </div>
        <div role="status">{notice && <p class="notice">{notice}</p>}</div>
      </div>
    </>
  );
}

function Pointer({ player, scale }: { player: Player; scale: number }) {
  const pointer = usePlayer(player, (state) => state.pointer);
  if (!pointer) return null;
  return (
    <svg
      class={pointer.pressed ? 'pointer pressed' : 'pointer'}
      style={{ translate: `${pointer.x * scale}px ${pointer.y * scale}px` }}
      viewBox="-20 -20 40 40"
      aria-hidden="true"
    >
      <circle r="14" />
      <path d="M0 0v15l4-3.5 2.7 6 2.6-1.2-2.7-5.8H12z" />
    </svg>
  );
}

/** Why the page on show may not be the one that the person saw. */
function unknownAt({ gaps, loads }: Overview, ts: number): string | undefined {
  const gap = gaps.find(
    ({ missing, ...gap }) => ['all', 'dom'].includes(missing) && gap.ts <= ts && ts <= gap.to,
  );
  if (gap) return `The page was not recorded here: ${gap.reason}. This is how it last looked.`;
  const load = loads.findLast((each) => each.top && each.ts + SNAPSHOT_DUE_MS <= ts);
  const isLatest = load === loads.findLast((each) => each.top && each.ts <= ts);
  return load && isLatest && !load.stretches.some(({ from }) => from <= ts)
    ? 'This page has no snapshot yet, so the nearest one is shown.'
    : undefined;
}

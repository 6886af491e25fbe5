import { groupBy } from '@peek/protocol/group-by';
import { plural } from '@peek/protocol/text';
import type { Lack } from '../player/find-missing';
import type { Player } from '../player/player';
import { usePlayer } from './use-player';

const MAX_NAMED = 5;

const NAMES: Record<Lack['what'], [one: string, many?: string]> = {
  stylesheet: ['stylesheet'],
  image: ['image'],
  font: ['font'],
  canvas: ['canvas', 'canvases'],
  video: ['video'],
  frame: ['frame'],
  blocked: ['private area'],
};

export function Lacks({ player }: { player: Player }) {
  const lacks = usePlayer(player, (state) => state.lacks);
  if (lacks.length === 0) return null;
  const groups = [...groupBy(lacks, ({ what }) => what)].map(([what, alike]) => ({
    what,
    count: plural(alike.length, ...NAMES[what]),
    urls: [...new Set(alike.flatMap(({ url }) => url ?? []))],
  }));
  return (
    <details class="lacks">
      <summary class="badge warn">Not recorded: {groups.map(({ count }) => count).join(', ')}</summary>
      <div class="card">
        <p>The replay shows only what was recorded, and fetches nothing. At this moment it lacks:</p>
        {groups.map(({ what, count, urls }) => (
          <div key={what}>
            <strong>{count}</strong>
            {urls.slice(0, MAX_NAMED).map((url) => (
              <p key={url} class="cut hint" title={url}>
                {url}
              </p>
            ))}
            {urls.length > MAX_NAMED && <p class="hint">and {urls.length - MAX_NAMED} more</p>}
          </div>
        ))}
      </div>
    </details>
  );
}

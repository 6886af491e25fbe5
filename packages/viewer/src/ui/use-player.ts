import { useEffect, useReducer, useRef } from 'preact/hooks';
import type { Player, PlayerState } from '../player/player';

/** A part of the player's state. The component renders again only when that part changes. */
export function usePlayer<Part>(player: Player, pick: (state: PlayerState) => Part): Part {
  const [, render] = useReducer((count: number, _action: undefined) => count + 1, 0);
  const part = pick(player.state);
  const shown = useRef({ pick, part });
  shown.current = { pick, part };
  useEffect(() => {
    const check = (): void => {
      if (shown.current.pick(player.state) !== shown.current.part) render(undefined);
    };
    check();
    return player.subscribe(check);
  }, [player]);
  return part;
}

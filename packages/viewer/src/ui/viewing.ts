import type { Line, Overview } from '@peek/protocol/viewer-calls';
import type { Ask } from '../data/ask';
import type { Player } from '../player/player';

/** What every part of a session's page works with. */
export interface Viewing {
  ask: Ask;
  session: string;
  overview: Overview;
  player: Player;
  /** The id of the problem or request that is open. */
  row?: string;
  /** Seeks to a line and, if it is a problem or a request, opens it. */
  open(line: Line): void;
}

import type { Point } from '@peek/protocol/action-steps';
import type { Frame } from 'playwright-core';
import type { Located } from '../locate';
import type { ModelImage } from '../pictures/model-image';
import type { HeadlessSession } from '../session/session';
import type { ActionGate } from './pass-gate';

/** What the actions of one call share. */
export interface Batch {
  session: HeadlessSession;
  signal: AbortSignal;
  /** When the call must end. */
  deadline: number;
  /** Set for a session on a borrowed login. */
  gate?: ActionGate;
  /** The screenshots taken. */
  pictures: ModelImage['image'][];
}

/** One action being performed. */
export interface Turn extends Batch {
  target: Located | undefined;
  /** The target's frame, or else the top one. */
  frame: Frame;
  /** What happens from this time on counts as its effect. */
  from: number;
  /** Set under a gate. Resolves once a press at that point, or of that key, is allowed. */
  clearPress?(input: Point | { key: string }): Promise<void>;
}

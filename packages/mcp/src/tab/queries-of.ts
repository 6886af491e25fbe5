import { pageQueryOf } from '@peek/analysis/effects/target-query';
import { type Action, hasTarget } from '@peek/protocol/action';
import { offsetOf } from '@peek/protocol/action-steps';
import type { Queries } from '@peek/protocol/tab-calls';
import type { Recording } from '@peek/store/recording';

export function queriesOf(action: Action, recording: Recording): Queries {
  const { to } = action;
  return {
    target: hasTarget(action) ? pageQueryOf(action, recording) : undefined,
    destination: to && !offsetOf(to) ? pageQueryOf({ selector: to }, recording) : undefined,
  };
}

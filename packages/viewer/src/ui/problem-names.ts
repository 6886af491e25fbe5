import type { ProblemKind } from '@peek/protocol/rows';
import type { Line } from '@peek/protocol/viewer-calls';

const NAMES: Record<ProblemKind, string> = {
  error: 'Error',
  'failed-request': 'Failed request',
  'dead-click': 'Dead click',
  'rage-click': 'Rage click',
  'slow-interaction': 'Slow interaction',
  marker: 'Marker',
};

export function labelOf({ problem, tag }: Line): string {
  return problem ? NAMES[problem] : tag;
}

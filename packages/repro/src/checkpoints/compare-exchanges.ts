import { clip } from '@peek/protocol/text';
import type { Difference } from '../run/report';
import type { Checkpoints } from './checkpoints';
import type { Exchange } from './exchanges';
import { steady } from './page-text';

const MAX_SHOWN_CHARS = 150;

/** Where a run's calls differ from the recorded ones. `failedAt` is when its failing step began, if it has one. */
export function exchangeDifferences(
  { exchanges: recorded }: Checkpoints,
  run: Exchange[],
  failingStep: number,
  failedAt: number,
): Difference[] {
  const lastOf = <T extends Exchange>(list: T[]) =>
    new Map(list.map((exchange) => [exchange.endpoint, exchange]));
  const now = lastOf(run);
  const nowBefore = lastOf(run.filter(({ ts }) => ts < failedAt));
  const before = lastOf(recorded.filter(({ step }) => step < failingStep));
  const differences: Difference[] = [];

  for (const [endpoint, { step, status }] of lastOf(recorded)) {
    const answer = now.get(endpoint)?.status;
    if (isOk(status) && answer !== undefined && !isOk(answer))
      differences.push({
        step,
        what: `the answer to ${endpoint}`,
        recorded: `${status}`,
        now: `${answer || 'none'}`,
        grave: true,
      });
  }
  for (const [endpoint, { step, background, write, sent, type }] of before) {
    if (background || (type === 'document' && !write)) continue;
    const again = nowBefore.get(endpoint) ?? now.get(endpoint);
    if (!again)
      differences.push({ step, what: `the request ${endpoint}`, recorded: 'sent', now: 'not sent' });
    else if (write && steady(sent ?? '') !== steady(again.sent ?? ''))
      differences.push({
        step,
        what: `the body of ${endpoint}`,
        recorded: clip(sent ?? '', MAX_SHOWN_CHARS),
        now: clip(again.sent ?? '', MAX_SHOWN_CHARS),
      });
  }
  return differences;
}

function isOk(status: number): boolean {
  return status > 0 && status < 400;
}

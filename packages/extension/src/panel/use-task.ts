import { type Problem, problemOf } from '@peek/protocol/host-messages';
import { useEffect, useState } from 'preact/hooks';

/** Runs what a button starts, one at a time, and keeps why it failed until one of the `circumstances` changes. */
export function useTask(circumstances: unknown[]) {
  const [{ busy, problem }, setStatus] = useState<{ busy?: true; problem?: Problem }>({});
  useEffect(() => setStatus((status) => ({ busy: status.busy })), circumstances);
  function run(work: () => Promise<unknown>): void {
    if (busy) return;
    setStatus({ busy: true });
    work().then(
      () => setStatus({}),
      (error: unknown) => setStatus({ problem: problemOf(error) }),
    );
  }
  return { busy, problem, run };
}

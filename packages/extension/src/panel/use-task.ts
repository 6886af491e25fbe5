import { type Problem, problemOf } from '@peek/protocol/host-messages';
import { useState } from 'preact/hooks';

/** Runs what a button starts, one at a time, and keeps why it failed. */
export function useTask() {
  const [{ busy, problem }, setStatus] = useState<{ busy?: true; problem?: Problem }>({});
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

import { setTimeout as sleep } from 'node:timers/promises';

const TURN_MS = 25;

/** A read that yields wherever it can pause. */
export type Turns<T> = Generator<void, T>;

export function readAtOnce<T>(turns: Turns<T>): T {
  for (;;) {
    const step = turns.next();
    if (step.done) return step.value;
  }
}

export async function readInTurns<T>(turns: Turns<T>, signal: AbortSignal): Promise<T> {
  for (let began = performance.now(); ; ) {
    const step = turns.next();
    if (step.done) return step.value;
    if (performance.now() - began < TURN_MS) continue;
    await sleep(0, undefined, { signal });
    began = performance.now();
  }
}

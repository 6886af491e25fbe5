import { setTimeout as pause } from 'node:timers/promises';

const POLL_MS = 50;

/** Reads until `holds` accepts what was read or the time is up, and gives the last reading. */
export async function poll<T>(
  read: () => T | Promise<T>,
  holds: (value: T) => boolean,
  timeoutMs: number,
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = await read();
    if (holds(value) || Date.now() >= deadline) return value;
    await pause(POLL_MS);
  }
}

export async function until(holds: () => boolean | Promise<boolean>, timeoutMs: number): Promise<void> {
  if (!(await poll(holds, Boolean, timeoutMs))) throw new Error(`Timeout ${timeoutMs}ms exceeded.`);
}

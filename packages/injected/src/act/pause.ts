/** Bound at once, so that neither `watchTimers` nor a page's fake clock gets in between. */
const startTimer = window.setTimeout.bind(window);

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => startTimer(resolve, ms));
}

/** A hidden tab or frame draws none, so the wait is bounded. */
export async function nextFrame(): Promise<void> {
  await Promise.race([new Promise(requestAnimationFrame), pause(100)]);
}

/** What `look` gives once that is truthy, or else what it gave last. */
export async function until<T>(look: () => T, timeoutMs = 700): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  // However slow the machine, the page gets a few frames.
  for (let tries = 1; ; tries++) {
    const found = look();
    if (found || (tries >= 4 && performance.now() > deadline)) return found;
    await nextFrame();
  }
}

/** Bound at once, so that neither `watchTimers` nor a page's fake clock gets in between. */
const startTimer = window.setTimeout.bind(window);

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => startTimer(resolve, ms));
}

/** A hidden tab or frame draws none, so the wait is bounded. */
export async function nextFrame(): Promise<void> {
  await Promise.race([new Promise(requestAnimationFrame), pause(100)]);
}

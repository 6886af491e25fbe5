import type { Locator } from 'playwright-core';

/** Points at a place in the target, and turns the wheel there: right and down, after so many milliseconds. */
export async function turnWheel(
  target: Locator,
  position: { x: number; y: number },
  turns: [number, number, number][],
  { modifiers = [] }: { modifiers?: string[] } = {},
) {
  const { mouse, keyboard } = target.page();
  await target.hover({ position, force: true });
  for (const key of modifiers) await keyboard.down(key);
  let due = Date.now();
  for (const [right, down, ms] of turns) {
    due += ms;
    await new Promise((done) => setTimeout(done, Math.max(0, due - Date.now())));
    await mouse.wheel(right, down);
  }
  for (const key of modifiers) await keyboard.up(key);
}

import { setTimeout as sleep } from 'node:timers/promises';

/** What a person does with a mouse, at a person's pace. */

export async function placeIn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: Math.round(x + width * across), y: Math.round(y + height * down) };
}

/** `before` is done just before the button is let go. */
export async function drag({ mouse }, from, to, { holdMs = 0, before } = {}) {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await sleep(holdMs);
  for (let step = 1; step <= 12; step++) {
    await mouse.move(
      Math.round(from.x + ((to.x - from.x) * step) / 12),
      Math.round(from.y + ((to.y - from.y) * step) / 12),
    );
    await sleep(20);
  }
  await sleep(200);
  await before?.();
  await mouse.up();
}

/** Copies text in another tab, and pastes it in this one. */
export async function paste(tab, text) {
  const other = await tab.context().newPage();
  await other.setContent('<textarea></textarea>');
  await other.locator('textarea').fill(text);
  for (const key of ['Control+a', 'Control+c']) await other.keyboard.press(key);
  await other.close();
  await tab.bringToFront();
  await tab.keyboard.press('Control+v');
}

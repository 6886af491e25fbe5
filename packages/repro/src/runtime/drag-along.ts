import type { Locator } from 'playwright-core';

type Options = {
  button?: 'middle' | 'right';
  modifiers?: string[];
  force?: boolean;
  keys?: [number, string][];
};

/** Presses at a place in the target, and follows a path of offsets from there, each reached in its milliseconds. */
export async function dragAlong(
  target: Locator,
  position: { x: number; y: number },
  path: [number, number, number][],
  { button, modifiers = [], force, keys = [] }: Options = {},
) {
  const { mouse, keyboard } = target.page();
  await target.hover({ position, force });
  const { x, y } = (await target.boundingBox()) ?? { x: 0, y: 0 };
  const border = await target.evaluate(({ clientLeft, clientTop }) => ({ x: clientLeft, y: clientTop }));
  const [left, top] = [x + border.x + position.x, y + border.y + position.y];
  await mouse.move(left, top);
  for (const key of modifiers) await keyboard.down(key);
  await mouse.down({ button });
  let [fromX, fromY] = [0, 0];
  for (const [point, [toX, toY, ms]] of path.entries()) {
    const [began, right, down] = [Date.now(), toX - fromX, toY - fromY];
    const moves = Math.ceil(Math.min(Math.hypot(right, down) / 3, Math.max(ms / 20, 2)));
    for (let move = 1; move <= Math.max(moves, 1); move++) {
      const share = move / Math.max(moves, 1);
      await new Promise((done) => setTimeout(done, Math.max(0, began + share * ms - Date.now())));
      if (moves) await mouse.move(left + fromX + share * right, top + fromY + share * down);
    }
    [fromX, fromY] = [toX, toY];
    for (const [after, key] of keys) if (after === point) await keyboard.press(key);
  }
  await mouse.up({ button });
  for (const key of modifiers) await keyboard.up(key);
}

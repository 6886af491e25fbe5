import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';

/** The share of pixels that differ visibly, in per cent. */
export function percentApart(one, other) {
  const [a, b] = [one, other].map((png) => PNG.sync.read(png));
  if (a.width !== b.width || a.height !== b.height) return 100;
  const pixels = pixelmatch(a.data, b.data, null, a.width, a.height, { threshold: 0.02, includeAA: true });
  return (100 * pixels) / (a.width * a.height);
}

export function colorAt(png, x, y) {
  const { data, width } = PNG.sync.read(png);
  return `#${data.toString('hex', (y * width + x) * 4, (y * width + x) * 4 + 3)}`;
}

/** The reply of take_screenshot, with its full-size file as `png`. */
export async function replayPicture(agent, home, args) {
  // A test may have changed the last one.
  const path = join(home.dir, 'replay.png');
  const reply = await agent.call('take_screenshot', { ...args, path, overwrite: true });
  return { ...reply, png: readFileSync(reply.path) };
}

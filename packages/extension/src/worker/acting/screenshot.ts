import type { Picture } from '@peek/protocol/tab-calls';
import { callHands } from './call-page';
import type { Frame } from './frames';
import type { TabDebugger } from './tab-debugger';
import { toViewport } from './to-viewport';

/** A model sees no more pixels than this. */
const MAX_SIDE = 2_000;
/** Some clients refuse a reply of over a megabyte. */
const MAX_BASE64_CHARS = 930_000;

type Viewport = Record<'pageX' | 'pageY' | 'clientWidth' | 'clientHeight', number>;

/** The viewport, or one element. */
export async function screenshot(tab: TabDebugger, frame: Frame, key?: number): Promise<Picture> {
  const clip = await clipOf(tab, frame, key);
  // A background tab draws no frame for a screenshot, but does for a screencast.
  await tab.send('Page.startScreencast', { format: 'jpeg', maxWidth: 1, maxHeight: 1 });
  try {
    const capture = async (format: string) =>
      (await tab.send<{ data: string }>('Page.captureScreenshot', { format, clip })).data;
    const data = await capture('png');
    return data.length <= MAX_BASE64_CHARS
      ? { mimeType: 'image/png', data }
      : { mimeType: 'image/jpeg', data: await capture('jpeg') };
  } finally {
    await tab.send('Page.stopScreencast');
  }
}

async function clipOf(tab: TabDebugger, frame: Frame, key: number | undefined) {
  const box = key === undefined ? undefined : await callHands(frame, 'reveal', key);
  const { x, y } = box ? await toViewport(frame, box) : { x: 0, y: 0 };
  const { cssVisualViewport: view, visualViewport: device } =
    await tab.send<Record<'cssVisualViewport' | 'visualViewport', Viewport>>('Page.getLayoutMetrics');
  const { width, height } = box ?? { width: view.clientWidth, height: view.clientHeight };
  const scale = Math.min(1, MAX_SIDE / ((Math.max(width, height) * device.clientWidth) / view.clientWidth));
  return box || scale < 1 ? { x: x + view.pageX, y: y + view.pageY, width, height, scale } : undefined;
}

import type { CDPSession, Page } from 'playwright-core';
import { newContext } from '../browser';
import { pageBundle } from '../page-bundle';

const MAX_SIDE = 1_280;
const MAX_KEPT_CHARS = 64 * 1024 * 1024;
const FRAMES_A_CALL = 20;

interface Still {
  ts: number;
  jpeg: string;
}

/** Films a page. The browser itself encodes the WebM, so no ffmpeg is needed. */
export class Video {
  private stills: Still[] = [];
  private size = 0;
  private gapMs = 80;

  private constructor(
    private readonly page: Page,
    private readonly cdp: CDPSession,
  ) {}

  static async start(page: Page): Promise<Video> {
    const cdp = await page.context().newCDPSession(page);
    const video = new Video(page, cdp);
    cdp.on('Page.screencastFrame', ({ data, sessionId }) => {
      video.keep({ ts: Date.now(), jpeg: data });
      cdp.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
    });
    await cdp.send('Page.startScreencast', {
      format: 'jpeg',
      quality: 70,
      maxWidth: MAX_SIDE,
      maxHeight: MAX_SIDE,
    });
    return video;
  }

  async finish(): Promise<Buffer> {
    await this.cdp.send('Page.stopScreencast');
    // A still page sends no frames, so the ending is taken by hand, and held for a second.
    const jpeg = (await this.page.screenshot({ type: 'jpeg', quality: 70, caret: 'initial' })).toString(
      'base64',
    );
    const stills = [...this.stills, { ts: Date.now(), jpeg }, { ts: Date.now() + 1_000, jpeg }];
    const context = await newContext();
    try {
      // WebCodecs needs a secure context, which localhost is. No request leaves the route.
      await context.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
      const studio = await context.newPage();
      await studio.goto('http://localhost/');
      const api = await pageBundle<typeof import('@peek/injected/bundles/video')>(studio, 'video');
      const encoder = await api.evaluateHandle(({ startWebm }, last) => startWebm(...last), [
        jpeg,
        MAX_SIDE,
      ] as const);
      for (let at = 0; at < stills.length; at += FRAMES_A_CALL)
        await encoder.evaluate((webm, some) => webm.add(some), stills.slice(at, at + FRAMES_A_CALL));
      return Buffer.from(await encoder.evaluate((webm) => webm.finish()), 'base64');
    } finally {
      await context.close();
    }
  }

  private keep(still: Still): void {
    const last = this.stills.at(-1);
    // Of a quick run of frames the last matters most, since it stays on the screen.
    const replaced = last && still.ts - last.ts < this.gapMs ? this.stills.pop() : undefined;
    this.stills.push({ ...still, ts: replaced?.ts ?? still.ts });
    this.size += still.jpeg.length - (replaced?.jpeg.length ?? 0);
    if (this.size <= MAX_KEPT_CHARS) return;
    // A long film loses smoothness rather than its end.
    this.stills = this.stills.filter((_still, at) => at % 2 === 0);
    this.size = this.stills.reduce((sum, { jpeg }) => sum + jpeg.length, 0);
    this.gapMs *= 2;
  }
}

import type { CDPSession, Page } from 'playwright-core';
import { decodeShot, type Pixels } from './decode-shot';

/** Shoots the viewport as it is. Playwright's own screenshots restyle the page and compress harder, at twice the cost. */
export class Camera {
  private session: Promise<CDPSession> | undefined;

  constructor(private readonly page: Page) {}

  /** Gives a function that decodes the shot when first called, so that the browser need not wait for that. */
  async shoot(): Promise<() => Pixels> {
    this.session ??= this.page.context().newCDPSession(this.page);
    const { data } = await (await this.session).send('Page.captureScreenshot', { optimizeForSpeed: true });
    let pixels: Pixels | undefined;
    return () => {
      pixels ??= decodeShot(Buffer.from(data, 'base64'));
      return pixels;
    };
  }

  async close(): Promise<void> {
    await (await this.session)?.detach();
  }
}

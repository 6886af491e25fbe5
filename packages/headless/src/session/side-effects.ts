import { setTimeout as pause } from 'node:timers/promises';
import { redactText } from '@peek/protocol/redact/text';
import { redactUrl } from '@peek/protocol/redact/url';
import { clip } from '@peek/protocol/text';
import type { Dialog, Page } from 'playwright-core';

const POPUP_LIMIT_MS = 5_000;
const MAX_KEPT = 20;

/** What a page did outside its own document since a reply last told of it: dialogs, popups and downloads. */
export class SideEffects {
  private dialogs: { ts: number; type: string; message: string; answer: string }[] = [];
  private popups: { sessionId: string; page: Page }[] = [];
  private downloads: string[] = [];
  /** Windows that were asked for. Playwright tells of one only once its server has answered. */
  private opening = 0;

  constructor(private readonly page: Page) {
    page.on('download', (download) => {
      keep(this.downloads, download.suggestedFilename());
      this.opening = 0;
    });
  }

  async watchWindows(): Promise<void> {
    const cdp = await this.page.context().newCDPSession(this.page);
    await cdp.on('Page.windowOpen', () => this.opening++).send('Page.enable');
  }

  addDialog(dialog: Dialog, accepted: boolean): void {
    const message = clip(redactText(dialog.message()), 300);
    keep(this.dialogs, {
      ts: Date.now(),
      type: dialog.type(),
      message,
      answer: accepted ? 'accepted' : 'dismissed',
    });
  }

  addPopup(sessionId: string, page: Page): void {
    keep(this.popups, { sessionId, page });
    this.opening--;
  }

  any(): boolean {
    return this.opening > 0 || this.dialogs.length + this.popups.length + this.downloads.length > 0;
  }

  async take() {
    for (const end = Date.now() + POPUP_LIMIT_MS; this.opening > 0 && Date.now() < end; ) await pause(10);
    this.opening = 0;
    const popups = this.popups.splice(0);
    await Promise.allSettled(
      popups.map(({ page }) => page.waitForLoadState('load', { timeout: POPUP_LIMIT_MS })),
    );
    const some = <T>(list: T[]) => (list.length > 0 ? list : undefined);
    return {
      dialogs: some(this.dialogs.splice(0)),
      popups: some(popups.map(({ sessionId, page }) => ({ sessionId, url: redactUrl(page.url()) }))),
      downloads: some(this.downloads.splice(0)),
    };
  }
}

function keep<T>(list: T[], item: T): void {
  if (list.push(item) > MAX_KEPT) list.shift();
}

import type { Place } from '../tab-session';
import { callBridge } from './call-page';
import { type Frame, topFrame } from './frames';
import { pause } from './pause';

const LOAD_LIMIT_MS = 5_000;
const POLL_MS = 20;
const MAX_DOCUMENTS = 5;

/** Watches a frame from before an input until it has settled, following the tab to its next document. */
export class TabWatch {
  private frame: Frame | undefined;
  /** Something that never arrives, such as one image, keeps the tab loading. That is waited for once. */
  private stalled = false;

  constructor(
    private readonly place: Place,
    private readonly signal: AbortSignal,
  ) {}

  async start(frame: Frame): Promise<void> {
    if (this.frame?.documentId !== frame.documentId) this.stop();
    this.frame = frame;
    this.stalled = await this.isLoading();
    await callBridge(frame, 'watch').catch(() => {});
  }

  async quiet(patient: boolean): Promise<void> {
    for (let documents = 0; documents < MAX_DOCUMENTS; documents++) {
      const rested = this.frame && (await callBridge(this.frame, 'quiet', patient).catch(() => false));
      if (rested && (this.stalled || !(await this.isLoading()))) return;
      await this.loaded();
      const top = await topFrame(this.place).catch(() => undefined);
      if (!top) return;
      await this.start(top);
    }
  }

  async loaded(): Promise<void> {
    const end = Date.now() + LOAD_LIMIT_MS;
    do await pause(POLL_MS, this.signal);
    while (Date.now() < end && (await this.isLoading()));
  }

  stop(): void {
    if (this.frame) callBridge(this.frame, 'unwatch').catch(() => {});
    this.frame = undefined;
  }

  private async isLoading(): Promise<boolean> {
    return (await chrome.tabs.get(this.place.tabId).catch(() => undefined))?.status === 'loading';
  }
}

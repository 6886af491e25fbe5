import type { LivePage } from '@peek/analysis/effects/settle';
import type { Activity } from '@peek/injected/act/watch-activity';
import type { Recording } from '@peek/store/recording';
import type { Frame, JSHandle, Page } from 'playwright-core';
import { actBundle } from '../actions/act-bundle';
import { within } from '../within';

const LOAD_LIMIT_MS = 5_000;
const QUIET_LIMIT_MS = 10_000;

/** Watches a frame from before an input until it has settled, following it to its next document. */
export class PageWatch implements LivePage {
  private frame: Frame;
  private activity: JSHandle<Activity> | undefined;

  constructor(
    private readonly page: Page,
    readonly recording: () => Promise<Recording>,
  ) {
    this.frame = page.mainFrame();
  }

  async start(frame: Frame): Promise<void> {
    this.stop();
    this.frame = frame;
    const begin = async () => (await actBundle(this.frame)).evaluateHandle((api) => api.watchActivity());
    this.activity = await within(QUIET_LIMIT_MS, begin());
  }

  async quiet(patient: boolean): Promise<void> {
    await within(QUIET_LIMIT_MS, this.followUntilQuiet(patient));
  }

  stop(): void {
    const { activity } = this;
    activity
      ?.evaluate((watched) => watched.stop())
      .then(() => activity.dispose())
      .catch(() => {});
  }

  private async followUntilQuiet(patient: boolean): Promise<void> {
    for (let documents = 0; documents < 5 && !this.page.isClosed(); documents++) {
      const rested = await this.activity
        ?.evaluate((watched, long) => watched.quiet(long).then(() => true), patient)
        .catch(() => false);
      if (rested) return;
      const frame = this.frame.isDetached() ? this.page.mainFrame() : this.frame;
      await within(LOAD_LIMIT_MS, frame.waitForLoadState('load'));
      await this.start(frame);
    }
  }
}

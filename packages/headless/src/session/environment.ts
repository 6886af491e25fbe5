import type { Viewport } from '@peek/protocol/viewport';
import type { CDPSession, Dialog, Page } from 'playwright-core';
import { Mocks } from './mocks';
import type { SideEffects } from './side-effects';

/** The figures of Chrome DevTools' presets: latency in milliseconds, throughput in bytes a second. */
const NETWORKS = {
  online: { latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
  offline: { latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
  slow_3g: { latency: 2_000, downloadThroughput: 50_000, uploadThroughput: 50_000 },
  fast_3g: { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 },
};

export interface Settings {
  viewport?: Viewport;
  colorScheme?: 'light' | 'dark';
  network?: keyof typeof NETWORKS;
  dialogs?: 'accept' | 'dismiss';
  /** What an accepted `prompt()` is answered with. */
  promptText?: string;
}

/** The conditions that one page runs under. */
export class Environment {
  readonly mocks: Mocks;
  readonly settings: Settings;
  private throttle: CDPSession | undefined;

  constructor(
    private readonly page: Page,
    private readonly sideEffects: SideEffects,
    { colorScheme = 'light', dialogs = 'dismiss' }: Settings,
  ) {
    this.settings = { colorScheme, network: 'online', dialogs };
    this.mocks = new Mocks(page);
    page.on('dialog', (dialog) => void this.answer(dialog).catch(() => {}));
  }

  async apply({ viewport, colorScheme, network, dialogs, promptText }: Settings): Promise<void> {
    const { page, settings } = this;
    if (viewport) await page.setViewportSize(viewport);
    if (colorScheme) await page.emulateMedia({ colorScheme });
    if (network) {
      await page.context().setOffline(network === 'offline');
      this.throttle ??= await page.context().newCDPSession(page);
      await this.throttle.send('Network.enable');
      await this.throttle.send('Network.emulateNetworkConditions', {
        offline: network === 'offline',
        ...NETWORKS[network],
      });
    }
    settings.colorScheme = colorScheme ?? settings.colorScheme;
    settings.network = network ?? settings.network;
    settings.dialogs = dialogs ?? (promptText === undefined ? settings.dialogs : 'accept');
    settings.promptText = promptText ?? settings.promptText;
  }

  private async answer(dialog: Dialog): Promise<void> {
    const text = this.settings.promptText;
    // Dismissing "Leave this page?" would undo the navigation that was asked for.
    const accept = this.settings.dialogs === 'accept' || dialog.type() === 'beforeunload';
    this.sideEffects.addDialog(dialog, accept);
    await (accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss());
  }
}

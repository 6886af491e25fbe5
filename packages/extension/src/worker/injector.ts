import { webOrigin } from '@peek/protocol/origins';
import { isViewerUrl } from '@peek/protocol/viewer-path';
import maskTyping from '../page/mask-typing.iife?iife';
import recorder from '../page/recorder.iife?iife';
import relay from '../relay/relay.iife?iife';
import { matchPatterns } from './match-patterns';
import type { SiteSettings } from './site-settings';

type Script = chrome.scripting.RegisteredContentScript;

/** Puts the relay and the recorder into the pages whose origin is on, and into no others. */
export class Injector {
  private registering: Promise<unknown> = Promise.resolve();

  constructor(private readonly settings: SiteSettings) {}

  /** For the pages that load from now on. */
  register(): Promise<void> {
    const done = this.registering.then(() => this.replaceScripts());
    this.registering = done.catch(console.error);
    return done;
  }

  /** For the pages that are open. A document that already has the scripts is left as it is. */
  async attach(origin?: string): Promise<void> {
    const tabs = await chrome.tabs.query({ discarded: false });
    for (const { id, url } of tabs) if (id !== undefined) this.attachTab(id, url, origin);
  }

  /** With `only`, a tab in which no frame has that origin is left alone. */
  async attachTab(tabId: number, topUrl = '', only?: string): Promise<void> {
    if (!this.settings.isOn(webOrigin(topUrl)) || isViewerUrl(topUrl)) return;
    const frames = (await chrome.webNavigation.getAllFrames({ tabId })) ?? [];
    const active = frames.filter((frame) => frame.documentLifecycle === 'active' && !frame.errorOccurred);
    if (only && !active.some(({ url }) => webOrigin(url) === only)) return;
    // A same-origin frame joins its parent's recorder, so parents come first.
    for (const { url, documentId } of active.sort((a, b) => a.frameId - b.frameId)) {
      const origin = webOrigin(url);
      if (!this.settings.isOn(origin) || url.startsWith('blob:')) continue;
      const where = { target: { tabId, documentIds: [documentId] }, injectImmediately: true };
      const files = this.settings.of(origin).maskTyping ? [maskTyping, recorder] : [recorder];
      await chrome.scripting
        .executeScript({ ...where, files: [relay] })
        .then(async () => {
          // In a pause the relay is told to stop at once, and a recorder that came after that would never hear of it.
          if (this.settings.records(origin) && this.settings.records(webOrigin(topUrl)))
            await chrome.scripting.executeScript({ ...where, files, world: 'MAIN' });
        })
        .catch(() => {
          // The document has gone, or is one that Chrome keeps extensions out of.
        });
    }
  }

  /** Updates in place, so that there is no instant at which a loading page would get no script. */
  private async replaceScripts(): Promise<void> {
    const { all, plain, masked } = matchPatterns(this.settings.sites);
    const shared = { runAt: 'document_start', allFrames: true } as const;
    const scripts: Script[] = [
      { ...shared, ...all, id: 'relay', js: [relay] },
      { ...shared, ...plain, id: 'recorder', js: [recorder], world: 'MAIN' },
    ];
    if (masked.matches.length > 0)
      scripts.push({
        ...shared,
        ...masked,
        id: 'masked-recorder',
        js: [maskTyping, recorder],
        world: 'MAIN',
      });

    const present = (await chrome.scripting.getRegisteredContentScripts()).map(({ id }) => id);
    const ids = present.filter((id) => !scripts.some((script) => script.id === id));
    const kept = scripts.filter(({ id }) => present.includes(id));
    const added = scripts.filter(({ id }) => !present.includes(id));
    if (kept.length > 0) await chrome.scripting.updateContentScripts(kept);
    if (added.length > 0) await chrome.scripting.registerContentScripts(added);
    if (ids.length > 0) await chrome.scripting.unregisterContentScripts({ ids });
  }
}

import { entrySchema } from '@peek/protocol/entries';
import { parseTyped } from '@peek/protocol/typed';
import type { Page } from 'playwright-core';
import { framesOf } from '../locate';
import { within } from '../within';
import { AssetKeeper } from './asset-keeper';
import { RequestWatcher } from './request-watcher';
import { SessionStore } from './session-store';

type RecorderApi = typeof import('@peek/injected/bundles/session-recorder');

const RECORDER_KEY = 'peek.session-recorder';
/** A page in an endless loop never answers; what it sent before is still worth reading. */
const ANSWER_LIMIT_MS = 10_000;

/** Gathers one page's recording: what its recorder sends, what the browser saw, and its assets. */
export class PageRecorder {
  readonly store = new SessionStore();
  readonly assets: AssetKeeper;
  readonly requests: RequestWatcher;

  constructor(private readonly page: Page) {
    this.assets = new AssetKeeper(page, this.store);
    this.requests = new RequestWatcher(this.store, this.assets);
  }

  /** The page can call the binding itself, so whatever is not an entry is dropped. */
  receive(entriesJson: unknown): void {
    const typed = parseTyped(String(entriesJson));
    if (typed) this.store.remember(typed);
    const sent: unknown[] = [JSON.parse(String(entriesJson))].flat();
    const entries = sent.flatMap((entry) => entrySchema.safeParse(entry).data ?? []);
    this.store.add(entries.filter(({ kind }) => kind !== 'asset'));
    this.assets.keepScriptsOf(entries);
  }

  flush(): Promise<unknown> {
    return this.inEachFrame(undefined);
  }

  /** Marks what is done from now on in the present documents as this agent's or, with null, as nobody's. */
  actAs(agent: string | null): Promise<unknown> {
    return this.inEachFrame(agent);
  }

  private inEachFrame(agent: string | null | undefined): Promise<unknown> {
    const asked = framesOf({ root: this.page.mainFrame() }).map((frame) =>
      frame.evaluate(
        ([key, name]) => {
          const recorder: RecorderApi | undefined = Reflect.get(globalThis, Symbol.for(key));
          if (name !== undefined) recorder?.setAgent(name ?? undefined);
          return recorder?.flush();
        },
        [RECORDER_KEY, agent] as const,
      ),
    );
    return within(ANSWER_LIMIT_MS, Promise.allSettled(asked));
  }
}

import { settle } from '@peek/analysis/effects/settle';
import { messageOf } from '@peek/protocol/errors';
import { DEFAULT_VIEWPORT, type Viewport } from '@peek/protocol/viewport';
import type { Recording } from '@peek/store/recording';
import type { BrowserContext, BrowserContextOptions, Frame, Page, Request } from 'playwright-core';
import { lostItsBrowser, newContext } from '../browser';
import { causeOfFailure } from '../confinement';
import { type PageView, runningView } from '../page-view';
import { within } from '../within';
import { CallLog } from './call-log';
import { type Ending, sessionGone } from './ending';
import { Environment, type Settings } from './environment';
import type { PageRecorder } from './page-recorder';
import { guardFiles, navigationFailure, pageUrl } from './page-url';
import { PageWatch } from './page-watch';
import { recordContext } from './record-context';
import { SideEffects } from './side-effects';
import { Video } from './video';

const NAVIGATION_TIMEOUT_MS = 30_000;
const LOAD_LIMIT_MS = 10_000;

export interface SessionOptions
  extends Omit<BrowserContextOptions, 'colorScheme' | 'viewport'>,
    Pick<Settings, 'colorScheme' | 'dialogs'> {
  viewport?: Viewport;
  headed?: boolean;
  video?: boolean;
  /** Runs before the first page exists: the place for routes and cookies. */
  prepare?(context: BrowserContext): Promise<void>;
  /** Takes charge of a popup. Without it, popups are no sessions, and close with their opener. */
  onPopup?(popup: HeadlessSession): void;
}

/** One recorded page in an isolated context, which it shares only with its popups. */
export class HeadlessSession {
  readonly id: string;
  readonly context: BrowserContext;
  readonly recorder: PageRecorder;
  readonly environment: Environment;
  readonly log = new CallLog();
  readonly sideEffects: SideEffects;
  /** Why the agent may act. Until it has said, the session is observe-only. */
  actReason: string | undefined;
  /** The stretch whose changes the agent's last action accounts for. */
  lastAction = { from: 0, to: 0 };
  /** Why it is gone, once it is. */
  ending: Ending | undefined;
  /** Pending from when its page goes away until `ending` says why. */
  inquest: Promise<void> | undefined;
  private video: Video | undefined;
  private queued = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly endListeners: ((ending: Ending) => void)[] = [];

  static async open(options: SessionOptions = {}, mayRetry = true): Promise<HeadlessSession> {
    const {
      video,
      dialogs: _dialogs,
      prepare,
      onPopup: _onPopup,
      viewport = DEFAULT_VIEWPORT,
      ...rest
    } = options;
    const context = await newContext({ ...rest, viewport });
    try {
      const recorderOf = await recordContext(context);
      await prepare?.(context);
      const page = await context.newPage();
      const session = new HeadlessSession(page, recorderOf, new Set(), options);
      if (options.onPopup) await session.sideEffects.watchWindows();
      if (video) session.video = await Video.start(page);
      return session;
    } catch (error) {
      await context.close().catch(() => {});
      if (mayRetry && (await lostItsBrowser(context))) return HeadlessSession.open(options, false);
      throw error;
    }
  }

  private constructor(
    readonly page: Page,
    recorderOf: (page: Page) => PageRecorder,
    /** The running sessions of this context. */
    private readonly family: Set<HeadlessSession>,
    options: SessionOptions,
  ) {
    this.recorder = recorderOf(page);
    this.id = this.recorder.store.id;
    this.context = page.context();
    this.sideEffects = new SideEffects(page);
    this.environment = new Environment(page, this.sideEffects, options);
    family.add(this);
    page.on('crash', () => void this.close('crashed'));
    page.on('close', () => {
      if (this.running) this.inquest = this.learnEnding();
    });
    page.on('popup', (opened) => {
      if (!options.onPopup) return;
      const { dialogs } = this.environment.settings;
      const popup = new HeadlessSession(opened, recorderOf, family, { ...options, dialogs });
      popup.actReason = this.actReason;
      popup.sideEffects.watchWindows().catch(() => {});
      this.sideEffects.addPopup(popup.id, opened);
      options.onPopup(popup);
    });
  }

  /** Opens a URL and lets it settle. An error page is opened like any other; a dead server is a failure. */
  goto(url: string): Promise<void> {
    return this.settled(() => this.load(url));
  }

  async load(url: string): Promise<void> {
    const target = pageUrl(url, this.page.url());
    if (target.startsWith('file:')) await guardFiles(this.context);
    await this.navigate(target, (options) => this.page.goto(target, options));
  }

  /** Runs one of the page's own ways to navigate, such as `reload`. */
  async navigate(url: string, go: (options: { waitUntil: 'commit'; timeout: number }) => Promise<unknown>) {
    let lastHop = url;
    const follow = (request: Request): void => {
      if (request.isNavigationRequest() && request.redirectedFrom()) lastHop = request.url();
    };
    this.page.on('request', follow);
    await go({ waitUntil: 'commit', timeout: NAVIGATION_TIMEOUT_MS })
      .catch((error: unknown) => {
        throw navigationFailure(url, causeOfFailure(lastHop, messageOf(error)));
      })
      .finally(() => this.page.off('request', follow));
    // One image that never arrives must not make the page unusable.
    await within(LOAD_LIMIT_MS, this.page.waitForLoadState('load'));
  }

  /** Runs `act`, then waits for the requests, timers and DOM changes that it set going in `frame`. */
  async settled<T>(act: () => Promise<T>, frame: Frame = this.page.mainFrame()): Promise<T> {
    const watch = new PageWatch(this.page, () => this.flush());
    await watch.start(frame);
    try {
      const from = Date.now();
      const result = await act();
      await settle(watch, from);
      return result;
    } finally {
      watch.stop();
    }
  }

  /** One batch at a time, since there is one mouse. If the session ends meanwhile, that is the failure. */
  exclusively<T>(work: () => Promise<T>): Promise<T> {
    this.queued++;
    const result = this.queue.then(() => this.explaining(work)).finally(() => this.queued--);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Replaces whatever Playwright says of a page that is gone with why it is. */
  async explaining<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      await this.inquest;
      this.assertRunning();
      throw error;
    }
  }

  get busy(): boolean {
    return this.queued > 0;
  }

  get running(): boolean {
    return this.ending === undefined;
  }

  assertRunning(): void {
    if (this.ending) throw sessionGone(this.id, this.ending);
  }

  /** Stores what the page has recorded so far, and gives the recording. */
  async flush(): Promise<Recording> {
    await this.recorder.flush();
    await this.inquest;
    return this.recording();
  }

  recording(): Recording {
    this.assertRunning();
    return this.recorder.store.recording();
  }

  async view(): Promise<PageView> {
    await this.recorder.flush();
    await this.inquest;
    await this.recorder.assets.stored();
    return runningView(this.page, this.recording());
  }

  onEnd(listener: (ending: Ending) => void): void {
    this.endListeners.push(listener);
  }

  /** Ends the video and gives it as WebM. Undefined if none is being made. */
  async finishVideo(): Promise<Buffer | undefined> {
    const { video } = this;
    this.video = undefined;
    return video?.finish();
  }

  async close(ending: Ending = 'closed'): Promise<void> {
    if (this.ending) return;
    this.ending = ending;
    this.family.delete(this);
    for (const listener of this.endListeners) listener(ending);
    await (this.family.size > 0 ? this.page : this.context).close().catch(() => {});
    this.recorder.store.close();
  }

  /** A dying browser closes its pages before it is known to be gone, so only asking it tells the two apart. */
  private async learnEnding(): Promise<void> {
    const lives = await within(LOAD_LIMIT_MS, this.context.cookies());
    void this.close(lives ? 'closed' : 'crashed');
  }
}

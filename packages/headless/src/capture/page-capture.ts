import type { AxeRules } from '@peek/injected/gather/run-axe';
import { type Capture, type Gathered, type Part, Unavailable } from '@peek/protocol/capture';
import { messageOf } from '@peek/protocol/errors';
import { clip } from '@peek/protocol/text';
import type { PageView } from '../page-view';
import { within } from '../within';
import { Camera } from './camera';
import type { Pixels } from './decode-shot';
import { GATHERERS, READ_AT_ONCE } from './gatherers';
import { type GatherApi, type InspectedFrame, inspectFrames } from './inspected-frame';
import { settlePage } from './settle-page';
import type { SiteFiles } from './site-file';

export interface CaptureOptions {
  /** Limits the capture to its matches and all under them. */
  selector?: string;
  axeRules: AxeRules;
  siteFiles: SiteFiles;
  /** The page has a tab's login, with which nothing may be done that the user was not asked about. */
  borrowed?: boolean;
  /** Masks the credentials in use, in what is written to a file. */
  conceal?(text: string): string;
  signal: AbortSignal;
  /** In epoch milliseconds. What is not gathered by then is missing. */
  deadline: number;
}

const KEPT_SHOTS = 4;
const OUT_OF_TIME = 'Time ran out. Scope the call with selector, or name fewer checks.';

type FrameGatherer =
  | 'gatherFonts'
  | 'gatherImages'
  | 'gatherBareCanvases'
  | 'gatherIds'
  | 'gatherAnchors'
  | 'gatherForms'
  | 'gatherConstraints'
  | 'gatherLinks';

/** A settled page that is held still while parts are gathered from it and its elements are named and cropped. */
export class PageCapture {
  readonly camera: Camera;
  readonly top: InspectedFrame;
  private readonly parts = new Map<Part, Promise<unknown>>();
  private readonly lost = new Set<InspectedFrame>();
  private readonly shots = new Map<string, Promise<() => Pixels>>();

  static async open(view: PageView, options: CaptureOptions): Promise<PageCapture> {
    const stabilized = await settlePage(view);
    const { frames, unreached } = await inspectFrames(view, options.selector);
    return new PageCapture(view, options, frames, unreached, stabilized);
  }

  private constructor(
    readonly view: PageView,
    readonly options: CaptureOptions,
    readonly frames: InspectedFrame[],
    private readonly unreached: number,
    readonly stabilized: boolean,
  ) {
    this.camera = new Camera(view.page);
    this.top = frames[0] as InspectedFrame;
  }

  /** The frames that did not load, went away, were not recorded or were too many. */
  get framesLeftOut(): number {
    return this.unreached + this.lost.size + this.view.lacks.filter(({ what }) => what === 'frame').length;
  }

  /** Gathers these parts and no others. One that fails is missing, with the reason. */
  async gather(needs: Set<Part>, onPart: (part: Part) => void): Promise<Gathered> {
    const gathered: Gathered = { parts: {}, missing: {} };
    const parts = (Object.keys(GATHERERS) as Part[]).filter((part) => needs.has(part));
    // A replay stands still, so its first view can be shot while it is read.
    if (this.view.kind === 'replay' && needs.has('paint')) this.shoot().catch(() => undefined);
    // Asked all at once, they cost one wait for the browser instead of one each.
    void Promise.allSettled(parts.filter((part) => READ_AT_ONCE.has(part)).map((part) => this.part(part)));
    for (const part of parts) {
      this.options.signal.throwIfAborted();
      onPart(part);
      const left = this.options.deadline - Date.now();
      const [outcome] = (left > 0 && (await within(left, Promise.allSettled([this.part(part)])))) || [];
      if (outcome?.status === 'fulfilled') Object.assign(gathered.parts, { [part]: outcome.value });
      else gathered.missing[part] = outcome ? reasonOf(outcome.reason) : OUT_OF_TIME;
    }
    return gathered;
  }

  part<P extends Part>(part: P): Promise<Capture[P]> {
    if (!this.parts.has(part)) this.parts.set(part, (async () => GATHERERS[part](this))());
    return this.parts.get(part) as Promise<Capture[P]>;
  }

  /** One frame after another. A frame that fails costs only itself, unless it is the top one. */
  async inFrames<T>(read: (frame: InspectedFrame) => Promise<T>): Promise<T[]> {
    const results: T[] = [];
    for (const frame of this.frames) {
      try {
        if (!this.lost.has(frame)) results.push(await read(frame));
      } catch (error) {
        if (frame === this.top) throw error;
        this.lost.add(frame);
      }
    }
    return results;
  }

  /** What one of the page's gatherers says in each frame. */
  ask<Name extends FrameGatherer>(name: Name): Promise<ReturnType<GatherApi[Name]>[]> {
    return this.inFrames(async ({ api, inspection }) =>
      JSON.parse(
        await api.evaluate((all, [key, page]) => JSON.stringify(all[key](page)), [
          name as FrameGatherer,
          inspection,
        ] as const),
      ),
    );
  }

  /** The viewport as it is now. The first few views are kept, so that crops need no shots of their own. */
  async shoot(): Promise<() => Pixels> {
    const stops = await this.inFrames(({ inspection }) =>
      inspection.evaluate((page) => page.trip.markStop()),
    );
    const key = stops.join(';');
    const shot = this.shots.get(key) ?? this.camera.shoot();
    if (this.shots.size < KEPT_SHOTS) this.shots.set(key, shot);
    return shot;
  }

  /** Leaves a running page as it was found. */
  async close(): Promise<void> {
    this.camera.close().catch(() => undefined);
    await Promise.allSettled(
      this.frames.map(async ({ inspection }) => {
        await inspection.evaluate((page) => page.leave());
        inspection.dispose().catch(() => undefined);
      }),
    );
  }
}

function reasonOf(error: unknown): string {
  if (error instanceof Unavailable) return error.message;
  return `Gathering failed: ${clip(messageOf(error).replace(/\n.*/s, ''), 200)}`;
}

import { messageOf } from '@peek/protocol/errors';
import type { Overview, Stretch } from '@peek/protocol/viewer-calls';
import { DEFAULT_VIEWPORT, type Viewport } from '@peek/protocol/viewport';
import type { Ask } from '../data/ask';
import type { Lack } from './find-missing';
import { Reel } from './reel';
import { type Pointer, Scene } from './scene';
import { skipIdle } from './skip-idle';

const FETCH_AHEAD_MS = 5_000;
/** A tab in the background gets no frames, and should not leap ahead when it returns. */
const MAX_STEP_MS = 250;
const LACKS_EVERY_MS = 2_000;
const FIRST_PAGE_READY_MS = 5_000;

export interface PlayerState {
  ts: number;
  playing: boolean;
  speed: number;
  skipsIdle: boolean;
  /** The page on show is not yet the one at `ts`. */
  loading: boolean;
  address: string;
  viewport: Viewport;
  pointer?: Pointer;
  lacks: Lack[];
  /** Why no page is shown. */
  failure?: string;
}

/** Keeps the clock, and keeps the page at that time on the screen. */
export class Player {
  readonly screen = document.createElement('div');
  readonly start: number;
  readonly end: number;
  state: PlayerState;
  private readonly reel: Reel;
  private readonly listeners = new Set<() => void>();
  private readonly marked: Stretch[];
  private busy: Stretch[];
  private scene: Scene | undefined;
  private drawing = false;
  private jumped = false;
  private lacksAt = 0;
  private animationFrame = 0;

  constructor(ask: Ask, overview: Overview) {
    this.reel = new Reel(ask, overview);
    this.start = overview.info.startedAt;
    this.end = overview.info.lastAt;
    this.marked = [
      ...overview.marks.map(({ ts, to }) => ({ from: ts, to })),
      ...overview.addresses.map(({ ts }) => ({ from: ts, to: ts })),
    ];
    this.busy = this.marked;
    this.state = {
      ts: this.start,
      playing: false,
      speed: 1,
      skipsIdle: true,
      loading: true,
      address: '',
      viewport: DEFAULT_VIEWPORT,
      lacks: [],
    };
  }

  /** A first snapshot is often of a page that is still empty, so a session opens just before anything was done in it. */
  get opening(): number {
    const snapshot = this.reel.topAt(this.start)?.from ?? this.start;
    const done = this.reel.overview.marks.find(({ kind }) => kind === 'action')?.ts ?? Infinity;
    return Math.min(done - 1, snapshot + FIRST_PAGE_READY_MS);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  set(change: Partial<PlayerState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  seek(ts: number): void {
    this.jumped = true;
    this.set({ ts: Math.round(Math.min(this.end, Math.max(this.start, ts))), loading: true });
    void this.draw();
  }

  toggle(): void {
    if (this.state.playing) this.pause();
    else this.play();
  }

  pause(): void {
    cancelAnimationFrame(this.animationFrame);
    this.set({ playing: false });
    this.seek(this.state.ts);
  }

  close(): void {
    cancelAnimationFrame(this.animationFrame);
    this.reel.release();
  }

  private play(): void {
    if (this.state.ts >= this.end) this.seek(this.start);
    this.set({ playing: true });
    let last = performance.now();
    const tick = (now: number): void => {
      this.animationFrame = requestAnimationFrame(tick);
      if (!this.drawing) this.step(Math.min(Math.max(0, now - last), MAX_STEP_MS));
      last = now;
    };
    this.animationFrame = requestAnimationFrame(tick);
  }

  private step(elapsed: number): void {
    const { ts, speed, skipsIdle } = this.state;
    const from = skipsIdle ? skipIdle(ts, this.busy, this.end) : ts;
    this.jumped ||= from > ts;
    this.set({ ts: Math.min(this.end, from + elapsed * speed) });
    const coming = this.reel.topAfter(from);
    // A failure is shown when the stretch is reached.
    if (coming && coming.from - from < FETCH_AHEAD_MS * speed)
      this.reel.events(coming).catch(() => undefined);
    if (this.state.ts < this.end) void this.draw();
    else this.pause();
  }

  /** Seeks that come while one is being drawn collapse into the last. */
  private async draw(): Promise<void> {
    if (this.drawing) return;
    this.drawing = true;
    do {
      const { jumped } = this;
      this.jumped = false;
      await this.drawAt(this.state.ts, jumped).catch((error) => {
        this.scene = undefined;
        this.screen.replaceChildren();
        this.set({ failure: messageOf(error), pointer: undefined, lacks: [] });
      });
    } while (this.jumped);
    this.drawing = false;
    this.set({ loading: false, address: this.reel.addressAt(this.state.ts) });
  }

  private async drawAt(ts: number, jumped: boolean): Promise<void> {
    const take = this.reel.topAt(ts);
    if (!take) throw new Error('This session holds no snapshot of a page.');
    const before = this.scene;
    const scene = before?.leadsTo(take, ts)
      ? before
      : new Scene(this.reel, take, await this.reel.events(take), this.screen);
    await scene.playTo(ts);
    const changed = jumped || scene !== before;
    if (changed) {
      scene.rest();
      this.busy = [...this.marked, ...scene.moves().map((at) => ({ from: at, to: at }))];
    }
    if (scene !== before) {
      scene.show();
      before?.remove();
      this.scene = scene;
    }
    if (changed || performance.now() - this.lacksAt > LACKS_EVERY_MS) {
      this.lacksAt = performance.now();
      this.set({ lacks: scene.lacks() });
    }
    this.set({ viewport: scene.viewport, pointer: scene.pointer, failure: undefined });
  }
}

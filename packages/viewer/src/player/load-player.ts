import { endAnimations } from '@peek/injected/replay/end-animations';
import { finishLoading } from '@peek/injected/replay/finish-loading';
import { type InteractionState, takeInteractionState } from '@peek/injected/replay/interaction-state';
import { defineIfUpgraded, linkedSheetEdits, shownNodes } from '@peek/injected/replay/rebuild-document';
import { applyEvents, replayInto } from '@peek/injected/replay/replay-into';
import { restoreScrolls } from '@peek/injected/replay/restore-scrolls';
import { MAX_SIDE, type Viewport } from '@peek/protocol/viewport';
import { EventType, type eventWithTime, IncrementalSource, MouseInteractions } from '@rrweb/types';
import { type PointerSample, pointerTrack } from './pointer-track';
import type { Reel, Take } from './reel';
import { StateMarker } from './state-marker';

/** A page whose files take longer than this is shown without them, and they follow. */
const LOADING_MS = 3_000;

/** Where scripts are off a canvas has no box, and what follows it would move up. The layer lets the page's own rules win. */
const CANVAS_BOX = `@layer { canvas {
  display: inline-block;
  contain: size;
  width: attr(width px, 300px);
  aspect-ratio: attr(width type(<number>), 300) / attr(height type(<number>), 150);
} }`;

/** Plays one stretch of one load into a document, with its frames. It goes only forwards. */
export class LoadPlayer {
  readonly track: PointerSample[];
  viewport: Viewport;
  private replayer: ReturnType<typeof replayInto> | undefined;
  private next = 0;
  private focused: number | undefined;
  private readonly changedAt = new Map<number, number>();
  private readonly frames = new Map<number, LoadPlayer>();
  private readonly focus = new StateMarker('focus');
  private readonly focusRing = new StateMarker('focus-visible');
  private readonly focusWithin = new StateMarker('focus-within', true);

  constructor(
    private readonly reel: Reel,
    readonly take: Take,
    private readonly events: eventWithTime[],
    readonly target: Document,
    /** The loads that this one is inside. A page can forge frames that form a loop. */
    private readonly parents: number[] = [],
  ) {
    this.track = pointerTrack(events);
    this.viewport = take.of.viewport;
  }

  get mirror() {
    return this.replayer?.getMirror();
  }

  /** Itself, and the players of its frames. */
  all(): LoadPlayer[] {
    return [this, ...[...this.frames.values()].flatMap((frame) => frame.all())];
  }

  element(id: number | undefined): Element | undefined {
    const node = id === undefined ? undefined : this.mirror?.getNode(id);
    return node?.isConnected && node.nodeType === Node.ELEMENT_NODE ? (node as Element) : undefined;
  }

  /** `resize` is told the viewport before the events are applied, since scroll positions depend on it. */
  async playTo(ts: number, resize?: (viewport: Viewport) => void): Promise<void> {
    const due = this.takeDue(ts);
    if (due.length > 0) {
      for (const event of due) this.note(event);
      resize?.(this.viewport);
      const { building, state } = takeInteractionState(structuredClone(due));
      if (this.replayer) applyEvents(this.replayer, building);
      else {
        this.replayer = replayInto(this.target, building, String(this.take.of.load), [CANVAS_BOX]);
        this.target.documentElement?.classList.remove('rrweb-paused');
        await Promise.race([finishLoading(this.target), new Promise((late) => setTimeout(late, LOADING_MS))]);
        applyEvents(this.replayer, linkedSheetEdits(building, this.replayer.getMirror()));
      }
      this.restore(state);
    }
    await this.playFrames(ts);
  }

  /** After a jump, what only just appeared in the replay had long been there in the page. */
  rest(ts: number): void {
    const { mirror } = this;
    if (!mirror) return;
    const ageOf = (element: Element): number => ts - (this.changedAt.get(mirror.getId(element)) ?? 0);
    for (const node of shownNodes(mirror)) {
      const root = node.nodeType === Node.DOCUMENT_NODE ? (node as Document) : (node as Element).shadowRoot;
      if (node.nodeType === Node.ELEMENT_NODE) defineIfUpgraded(node as Element);
      if (root) endAnimations(root, ageOf);
    }
  }

  private takeDue(ts: number): eventWithTime[] {
    const first = this.next;
    // The snapshot is shown even a moment before it was taken.
    if (first === 0) this.next = this.events.findIndex(({ type }) => type === EventType.FullSnapshot) + 1;
    if (this.next === 0) throw new Error('The stored snapshot of this page cannot be read.');
    while ((this.events[this.next]?.timestamp ?? Infinity) <= ts) this.next++;
    return this.events.slice(first, this.next);
  }

  private note(event: eventWithTime): void {
    if (event.type === EventType.Meta) this.resize(event.data);
    if (event.type !== EventType.IncrementalSnapshot) return;
    const { data } = event;
    if (data.source === IncrementalSource.ViewportResize) this.resize(data);
    if (data.source !== IncrementalSource.MouseInteraction) return;
    if (data.type === MouseInteractions.Focus) this.focused = data.id;
    if (data.type === MouseInteractions.Blur) this.focused = undefined;
  }

  private resize({ width, height }: Viewport): void {
    // A tab that was opened in the background has no size.
    if (width >= 1 && height >= 1)
      this.viewport = { width: Math.min(width, MAX_SIDE), height: Math.min(height, MAX_SIDE) };
  }

  private restore({ scrolls, changedAt, focus }: InteractionState): void {
    for (const [id, ts] of changedAt) this.changedAt.set(id, ts);
    const focused = this.element(this.focused);
    this.focus.moveTo(focused);
    this.focusWithin.moveTo(focused);
    if (focus || !focused)
      this.focusRing.moveTo(!focus?.byPointer || focused?.matches(':read-write') ? focused : undefined);
    if (this.mirror) restoreScrolls(this.mirror, scrolls);
  }

  private async playFrames(ts: number): Promise<void> {
    const inside = [...this.parents, this.take.of.load];
    for (const [node, take] of this.reel.framesAt(this.take.of.load, ts)) {
      const content = (this.element(node) as HTMLIFrameElement | undefined)?.contentDocument;
      if (!content || inside.includes(take.of.load)) {
        this.frames.delete(node);
        continue;
      }
      let frame = this.frames.get(node);
      if (frame?.take !== take || frame.target !== content)
        frame = new LoadPlayer(this.reel, take, await this.reel.events(take), content, inside);
      this.frames.set(node, frame);
      await frame.playTo(ts);
    }
  }
}

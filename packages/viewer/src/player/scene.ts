import { DEFAULT_VIEWPORT, type Viewport } from '@peek/protocol/viewport';
import type { eventWithTime } from '@rrweb/types';
import { findMissing, type Lack } from './find-missing';
import { LoadPlayer } from './load-player';
import type { Reel, Take } from './reel';
import { StateMarker } from './state-marker';

const PRESS_SHOWN_MS = 400;

export interface Pointer {
  x: number;
  y: number;
  pressed: boolean;
}

/** One stretch of the tab, in a frame of its own. It is built out of sight, so that a change of scene does not flash. */
export class Scene {
  viewport = DEFAULT_VIEWPORT;
  pointer: Pointer | undefined;
  private ts = 0;
  private readonly frame = document.createElement('iframe');
  private readonly top: LoadPlayer;
  private readonly hover = new StateMarker('hover', true);

  constructor(
    reel: Reel,
    private readonly take: Take,
    events: eventWithTime[],
    screen: HTMLElement,
  ) {
    const { frame } = this;
    // The viewer reaches in, but nothing inside runs, submits, navigates or takes the focus.
    frame.setAttribute('sandbox', 'allow-same-origin');
    frame.inert = true;
    frame.title = 'The recorded page';
    frame.style.colorScheme = take.of.colorScheme ?? 'light';
    frame.style.opacity = '0';
    screen.append(frame);
    this.top = new LoadPlayer(reel, take, events, frame.contentDocument as Document);
  }

  leadsTo(take: Take, ts: number): boolean {
    return take === this.take && ts >= this.ts;
  }

  async playTo(ts: number): Promise<void> {
    this.ts = ts;
    await this.top.playTo(ts, (viewport) => this.resize(viewport));
    this.movePointer();
  }

  rest(): void {
    for (const player of this.top.all()) player.rest(this.ts);
  }

  lacks(): Lack[] {
    return this.top.all().flatMap(findMissing);
  }

  /** When the pointer moved. */
  moves(): number[] {
    return this.top.all().flatMap(({ track }) => track.map(({ ts }) => ts));
  }

  show(): void {
    this.frame.style.opacity = '';
  }

  remove(): void {
    this.frame.remove();
  }

  private resize(viewport: Viewport): void {
    if (viewport.width >= 1 && viewport.height >= 1) this.viewport = viewport;
    this.frame.width = String(this.viewport.width);
    this.frame.height = String(this.viewport.height);
  }

  private movePointer(): void {
    const [latest] = this.top
      .all()
      .flatMap((player) => {
        const sample = player.track.findLast(({ ts }) => ts <= this.ts);
        return sample ? [{ player, ...sample }] : [];
      })
      .sort((a, b) => b.ts - a.ts);
    if (!latest) return;
    const element = latest.player.element(latest.node);
    this.hover.moveTo(element);
    let { x, y } = latest;
    let frame = (element?.ownerDocument ?? latest.player.target).defaultView?.frameElement;
    for (; frame && frame !== this.frame; frame = frame.ownerDocument.defaultView?.frameElement) {
      const { left, top } = frame.getBoundingClientRect();
      x += left + frame.clientLeft;
      y += top + frame.clientTop;
    }
    this.pointer = { x, y, pressed: latest.pressed && this.ts - latest.ts < PRESS_SHOWN_MS };
  }
}

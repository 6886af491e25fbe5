import type { TextRun } from '@peek/protocol/capture';
import { area, grow, holds, intersect, middleOf, type Rect, shift, union } from '@peek/protocol/rect';
import { describeTarget } from '../describe-target';
import { pageHandleOf } from '../page-handle';
import { isPrivate } from '../privacy';
import { paddingBox, viewportRect } from './clips';
import { holdStill } from './hold-still';
import { PaintTour } from './paint-tour';
import { passingStyle } from './passing-style';
import { portNow, ScrollTrip } from './scroll-trip';
import { Survey } from './survey';
import { linesOf, type TextBox } from './text-boxes';
import { textRuns } from './text-runs';
import { selectorMaker } from './unique-selector';

export interface Description {
  selector?: string;
  load?: string;
  node?: number;
  name?: string;
  isPrivate: boolean;
  /** From the top left of its document. */
  rect: Rect;
}

/** A fixed header or footer is seldom taller. */
const BAR_PIXELS = 80;

/** One capture's stay in one document. `leave` undoes all that it did to the page. */
export class Inspection extends Survey {
  readonly trip = new ScrollTrip();
  private readonly resumeAnimations = holdStill(this.roots);
  private restoreText: (() => void) | undefined;
  private read: Map<TextBox, TextRun> | undefined;

  get runs(): Map<TextBox, TextRun> {
    this.read ??= textRuns(this);
    return this.read;
  }

  tour(lacking: string[] | undefined): PaintTour {
    return new PaintTour(this, this.trip, this.runs, lacking);
  }

  /** Takes the glyphs away and leaves all else, their shadows too. */
  showText(shown: boolean): void {
    this.restoreText?.();
    this.restoreText = shown
      ? undefined
      : passingStyle(this.roots, '*, ::placeholder { -webkit-text-fill-color: transparent !important }');
    // `transition: all` would fade the text out and in.
    for (const animation of this.roots.flatMap((root) => root.getAnimations()))
      if (animation instanceof CSSTransition) animation.finish();
  }

  describe(indexes: number[]): Description[] {
    const selectorOf = selectorMaker();
    return indexes.map((index) => {
      const element = this.element(index);
      const handle = pageHandleOf(element);
      return {
        selector: element.isConnected ? selectorOf(element) : undefined,
        load: handle?.load,
        node: handle?.idOf(element),
        name: element.matches(':root, body') ? undefined : describeTarget(element).name,
        isPrivate: isPrivate(element),
        rect: shift(element.getBoundingClientRect(), scrollX, scrollY),
      };
    });
  }

  /** Scrolls to an element, or to its own text, unless that is in view. Gives the part that shows, if any. */
  reveal(element: Element, textOnly: boolean): Rect | undefined {
    const placed = this.layout.get(element);
    if (!placed || placed.clip.shut) return undefined;
    const measure = (): Rect => {
      const lines = textOnly ? linesOf({ placed, isField: false }) : [];
      return lines.length > 0 ? union(lines) : shift(element.getBoundingClientRect(), 0, 0);
    };
    const clip = textOnly ? placed.inner : placed.clip;
    const port = (): Rect => portNow(clip, viewportRect());
    const clearOfBars = (): boolean => holds(grow(port(), 0, -BAR_PIXELS), measure());
    if (!holds(port(), measure()) && !this.trip.revisit(clearOfBars)) this.trip.bring(clip, measure);
    const shown = intersect(measure(), port());
    return area(shown) > 0 ? shown : undefined;
  }

  frameFacts(frame: Element): { shows: boolean; inScope: boolean; runsScripts: boolean } {
    const placed = this.layout.get(frame);
    return {
      shows:
        placed !== undefined &&
        placed.opacity > 0 &&
        !placed.clip.shut &&
        area(paddingBox(frame)) > 4 &&
        placed.style.visibility === 'visible',
      inScope: this.inScope(frame),
      runsScripts: frame.getAttribute('sandbox')?.includes('allow-scripts') ?? true,
    };
  }

  /** Where a frame's viewport lies in this one, and what shows of it; nothing where it is scaled or behind something. */
  frameWindow(frame: Element): { left: number; top: number; shown: Rect } | undefined {
    const shown = this.reveal(frame, false);
    if (!shown || Math.abs(frame.getBoundingClientRect().width - (frame as HTMLElement).offsetWidth) > 1)
      return undefined;
    const { x, y } = middleOf(shown);
    if ((frame.getRootNode() as Document | ShadowRoot).elementFromPoint(x, y) !== frame) return undefined;
    const { left, top } = paddingBox(frame);
    const { paddingLeft, paddingTop } = getComputedStyle(frame);
    return { left: left + Number.parseFloat(paddingLeft), top: top + Number.parseFloat(paddingTop), shown };
  }

  leave(): void {
    if (this.restoreText) this.showText(true);
    this.trip.goHome();
    this.resumeAnimations();
  }
}

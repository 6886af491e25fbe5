import type { Cover, Fill, TextRun } from '@peek/protocol/capture';
import { area, holds, intersect, type Rect, totalArea } from '@peek/protocol/rect';
import { type Above, exposureOf } from './above';
import { viewportRect } from './clips';
import type { Placed } from './layout';
import { type PaintGroup, paintGroups } from './paint-groups';
import { passingStyle } from './passing-style';
import { portNow, type ScrollTrip } from './scroll-trip';
import type { Survey } from './survey';
import { coreOf, linesOf, type TextBox } from './text-boxes';

/** A text that is in view, to be sampled from screenshots. */
export interface Sitter {
  /** The `index` of its element, then of those whose texts are painted alike. */
  elements: number[];
  lines: Rect[];
  fontSize: number;
  fill?: Fill;
  /** As far as its styles tell, nothing but a flat colour is around it. */
  plain: boolean;
  /** With `unsure`, only the pixels can tell whether it hides anything. */
  cover?: Cover & { parts: Rect[]; unsure: boolean };
}

/** How many members of a group are tried where a menu or tooltip hides the first. */
const MAX_TRIES = 5;
const NEAR_TOP = 0.15;

/** Scrolls through a document, from one view with texts that need sampling to the next. */
export class PaintTour {
  readonly unseen: Record<string, number> = {};
  private readonly pending: Set<PaintGroup & { tries?: number }>;
  private readonly textOf: Map<Placed, TextBox>;
  private started = false;
  private approached: TextBox | undefined;
  private centred: TextBox | undefined;

  constructor(
    private readonly survey: Survey,
    private readonly trip: ScrollTrip,
    runs: Map<TextBox, TextRun>,
    lacking: string[] | undefined,
  ) {
    this.textOf = new Map(survey.texts.map((box) => [box.placed, box]));
    this.pending = new Set(
      paintGroups(survey, runs, lacking, (reason, count) => this.leaveOut(reason, count)),
    );
    // The member that is on screen already costs no scrolling.
    const view = viewportRect();
    for (const { members } of this.pending) {
      const shown = members.findIndex(({ placed, lines }) =>
        lines.every((line) => holds(intersect(view, placed.inner.port), line)),
      );
      if (shown > 0) members.unshift(...members.splice(shown, 1));
    }
  }

  /**
   * Scrolls to the next view, which at first is the present one. False when there is none. A text goes near
   * the top, so that the view holds many after it, and to the middle if that does not show it.
   */
  advance(): boolean {
    const [next] = this.pending;
    const box = next?.members[0];
    if (!box) return false;
    this.centred = box === this.approached ? box : undefined;
    if (this.started) {
      this.trip.bring(
        box.placed.inner,
        () => linesOf(box).find(this.reachable(box)),
        this.centred ? 0.5 : NEAR_TOP,
      );
      this.approached = box;
    }
    this.started = true;
    return true;
  }

  /** The texts to sample within `view`, the part of this document's viewport that is on screen. */
  look(view: Rect): Sitter[] {
    const screen = intersect(view, viewportRect());
    const ports = new Map<Placed, Rect>();
    const near = [...this.pending].flatMap((group) => {
      const box = group.members[0] as TextBox;
      const { inner, style, element } = box.placed;
      const port = portNow(inner, screen, ports);
      const shows =
        style.display === 'contents' || area(intersect(element.getBoundingClientRect(), port)) > 0;
      return shows || box === this.centred ? { group, box, port } : [];
    });
    // A hit test passes through whatever has `pointer-events: none`, but paint does not.
    const passesThrough = near.some(({ group, box }) =>
      [box.placed, ...group.neighbours].some(({ style }) => style.pointerEvents === 'none'),
    );
    const restore = passesThrough
      ? passingStyle(this.survey.roots, '*, ::before, ::after { pointer-events: auto !important }')
      : undefined;
    try {
      return near.flatMap(({ group, box, port }) => this.sit(group, box, port, box === this.centred) ?? []);
    } finally {
      restore?.();
    }
  }

  /** Gives up on what is left. */
  end(reason: string): Record<string, number> {
    for (const { members } of this.pending) this.leaveOut(reason, members.length);
    this.pending.clear();
    return this.unseen;
  }

  private sit(
    group: PaintGroup & { tries?: number },
    box: TextBox,
    port: Rect,
    centred: boolean,
  ): Sitter | undefined {
    const all = linesOf(box).filter(this.reachable(box));
    const lines = all.map((line) => intersect(line, port)).filter((line) => area(line) > 0);
    if (!centred && (lines.length === 0 || !all.every((line) => holds(port, coreOf(line, box.fontSize)))))
      return undefined;
    const cores = all
      .map((line) => intersect(coreOf(line, box.fontSize), port))
      .filter((core) => area(core) > 0);
    const exposure = exposureOf(box, cores, group.neighbours, this.survey, this.textOf);
    const { state } = exposure;
    // Scrolling may yet bring it out from under what is fixed.
    if ((state === 'furniture' || state === 'floater') && !centred) return undefined;
    if (state === 'hidden' || state === 'floater') {
      group.members.shift();
      group.tries = (group.tries ?? 0) + 1;
      if (group.tries < MAX_TRIES && group.members.length > 0) return undefined;
    }
    this.pending.delete(group);
    if (exposure.state !== 'open' && exposure.state !== 'furniture') return undefined;
    const { above } = exposure;
    return {
      elements: group.members.map(({ placed }) => this.survey.capture(placed.element).index),
      lines,
      fontSize: box.fontSize,
      fill: group.backdrop.fill,
      plain:
        !above &&
        !box.isField &&
        group.neighbours.length === 0 &&
        group.backdrop.images.length === 0 &&
        box.style.textShadow === 'none',
      cover: above && !box.isField && !box.placed.slanted ? this.coverOf(above, cores) : undefined,
    };
  }

  private coverOf({ placed, parts, paints }: Above, cores: Rect[]): Sitter['cover'] {
    return {
      element: this.survey.capture(placed.element),
      share: Math.min(1, totalArea(parts) / totalArea(cores)),
      paints: paints === 'text' ? 'text' : 'box',
      parts,
      unsure: paints === 'picture',
    };
  }

  /** Lines keep their order under scrolling, so the first measurement tells which ones no box cuts away. */
  private reachable({ lines, placed }: TextBox): (line: Rect, index: number) => boolean {
    return (line, index) => area(intersect(lines[index] ?? line, placed.inner.reach)) > 0;
  }

  private leaveOut(reason: string, count: number): void {
    this.unseen[reason] = (this.unseen[reason] ?? 0) + count;
  }
}

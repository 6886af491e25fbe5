import type { eventWithTime } from '@rrweb/types';
import { type DomNode, walk } from '../dom/dom-node';
import type { LoadDom } from '../dom/load-dom';
import { isHidden } from '../dom/rendering';
import { EVENT, SOURCE } from '../dom/rrweb-codes';
import { STATE_KINDS, type StateKind, stateKindOf } from './state-kind';

/** Transitions, and the rendering that follows a change, are over by then. */
export const SETTLE_MS = 500;
/** What is gone sooner was a step in rendering, not something that a person saw. */
const FLASH_MS = 100;

const STATE_ATTRIBUTES = [
  'role',
  'open',
  'rr_open_mode',
  'aria-invalid',
  'aria-expanded',
  'aria-hidden',
  'data-state',
];
const SHOWING_ATTRIBUTES = [...STATE_ATTRIBUTES, 'class', 'hidden', 'style'];

/** Something that the session had not shown before, and that was on the page from `from` to `to`. */
export interface Novelty {
  kind: StateKind;
  from: number;
  to: number;
}

/** Watches DOM changes for looks that are new. A list's second row or a clock's next tick is not one. */
export class Novelties {
  private readonly found = new Set<Novelty>();
  private readonly seen = new Set<string>();
  private readonly firstLoads = new Map<string, number>();
  private settling: { novelty: Novelty; node: DomNode; dom: LoadDom; look: string }[] = [];

  /** Applies an event to its load's tree. Events before `from` only bring the tree up to date. */
  watch(dom: LoadDom, event: eventWithTime, from: number): void {
    dom.apply(event);
    if (event.timestamp < from) return;
    const looks = this.newLooks(this.appearing(dom, event));
    this.endThoseGone(dom, event.timestamp, looks);
    const [first] = [...looks].sort(([, a], [, b]) => STATE_KINDS.indexOf(a) - STATE_KINDS.indexOf(b));
    if (!first) return;
    const [node, kind] = first;
    const novelty = { kind, from: event.timestamp, to: event.timestamp + SETTLE_MS };
    this.found.add(novelty);
    this.settling.push({ novelty, node, dom, look: lookOf(node) });
  }

  all(): Novelty[] {
    return [...this.found];
  }

  private appearing(dom: LoadDom, event: eventWithTime): (DomNode | undefined)[] {
    if (event.type === EVENT.fullSnapshot && dom.root) {
      const elements = [...walk(dom.root, (node) => !isHidden(node))].filter(
        ({ kind }) => kind === 'element',
      );
      // A page is a state in itself, but may differ when it loads again, as a form does that the server refused.
      const firstLoad = this.firstLoads.get(dom.meta.href) ?? dom.load;
      this.firstLoads.set(dom.meta.href, firstLoad);
      if (firstLoad !== dom.load) return elements;
      for (const element of elements) this.seen.add(lookOf(element));
    }
    if (event.type !== EVENT.incremental || event.data.source !== SOURCE.mutation) return [];
    const { adds, attributes, texts } = event.data;
    const restyled = attributes.filter((change) =>
      SHOWING_ATTRIBUTES.some((name) => name in change.attributes),
    );
    return [...adds.map(({ node }) => node), ...restyled, ...texts].map(({ id }) => dom.node(id));
  }

  private newLooks(nodes: (DomNode | undefined)[]): Map<DomNode, StateKind> {
    const looks = new Map<DomNode, StateKind>();
    for (const node of nodes) {
      if (!node || (node.kind !== 'element' && (node.kind !== 'text' || !node.text.trim()))) continue;
      const look = lookOf(node);
      if (this.seen.has(look) || node.closest(isHidden)) continue;
      const holder = node.closest((above) => stateKindOf(above) !== undefined);
      const kind = (holder && stateKindOf(holder)) ?? 'change';
      // New words alone make a new state only where they are the point: in a message or an error.
      if (node.kind !== 'element' && kind !== 'message' && kind !== 'form error') continue;
      this.seen.add(look);
      looks.set(node, kind);
    }
    return looks;
  }

  /** A new look that gives way to another new one is still arriving, as a dialog does that is shown and then faded in. */
  private endThoseGone(changed: LoadDom, ts: number, arriving: Map<DomNode, StateKind>): void {
    this.settling = this.settling.filter((entry) => {
      const { novelty, node, dom } = entry;
      if (novelty.to < ts) return false;
      if (dom !== changed) return true;
      if (arriving.has(node) && node.kind === 'element') entry.look = lookOf(node);
      const now = dom.node(node.id);
      if (now && lookOf(now) === entry.look && !now.closest(isHidden)) return true;
      novelty.to = Math.max(novelty.from, ts - 1);
      const isNotable = novelty.kind !== 'change';
      // An agent can close a dialog at once, so one that a person would have missed is kept unless it only flashed.
      if (!isNotable || (novelty.kind !== 'dialog' && ts - novelty.from < FLASH_MS))
        this.found.delete(novelty);
      return false;
    });
  }
}

/** What decides how a node looks, without the numbers that make rows and ticks differ. */
function lookOf(node: DomNode): string {
  const parts =
    node.kind === 'element'
      ? [
          node.tag,
          node.attribute('id'),
          node.attribute('class')?.trim(),
          isHidden(node),
          ...STATE_ATTRIBUTES.map((name) => node.attribute(name) ?? '-'),
        ]
      : [node.text.slice(0, 200)];
  return parts.join('|').replace(/\d+/g, '0');
}

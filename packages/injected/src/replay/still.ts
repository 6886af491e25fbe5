import { endAnimations } from './end-animations';
import { findLacks, type MissingElement } from './find-lacks';
import { finishLoading, loadLazyImage } from './finish-loading';
import { type RebuiltDocument, type RecordedDocument, rebuildDocument } from './rebuild-document';
import { restoreScrolls } from './restore-scrolls';

/** A recorded moment, rebuilt in a document and standing still. */
export class Still {
  private readonly documents: RebuiltDocument[];
  private readonly nodes: Node[];

  constructor(
    recorded: RecordedDocument,
    private readonly ts: number,
    target: Document,
  ) {
    this.documents = rebuildDocument(recorded, target);
    this.nodes = this.documents.flatMap(({ nodes }) => nodes);
  }

  /** Waits for the assets, then restores what depends on layout. */
  async load(): Promise<void> {
    await Promise.all(
      this.nodes.flatMap((node) => {
        if (node.nodeType === Node.DOCUMENT_NODE) return finishLoading(node as Document);
        const image = node as HTMLImageElement;
        return image.localName === 'img' && image.loading === 'lazy' ? loadLazyImage(image) : [];
      }),
    );
    for (const rebuilt of this.documents) rebuilt.editLinkedSheets();
    this.restoreFocus();
    this.rest();
  }

  /** Ends animations and restores scroll positions. Call it again after anything that changes styles. */
  rest(): void {
    for (const { nodes, mirror, changedAt, scrolls } of this.documents) {
      const ageOf = (element: Element): number => this.ts - (changedAt.get(mirror.getId(element)) ?? 0);
      for (const node of nodes) {
        const root = node.nodeType === Node.DOCUMENT_NODE ? (node as Document) : (node as Element).shadowRoot;
        if (root) endAnimations(root, ageOf);
      }
      restoreScrolls(mirror, scrolls);
    }
  }

  /** What was under the pointer, and all around it. No script can set `:hover`, so that is left to the caller. */
  hovered(atRecordedSize: boolean): Element[] {
    const { pointer, mirror } = this.latest('pointer') ?? {};
    if (!pointer || !mirror) return [];
    const last = mirror.getNode(pointer.node) as Element | null;
    const recorded = last?.isConnected && last.nodeType === Node.ELEMENT_NODE ? last : undefined;
    // What shows only on hover cannot be hit yet. Otherwise the page may have changed under a resting pointer.
    const hit =
      atRecordedSize && (!recorded || recorded.checkVisibility({ visibilityProperty: true }))
        ? elementAt(recorded?.ownerDocument ?? (mirror.getNode(mirror.getIds()[0] ?? 0) as Document), pointer)
        : recorded;
    const chain: Element[] = [];
    for (let element = hit; element; element = hoverParent(element)) chain.push(element);
    return chain;
  }

  lacks(): MissingElement[] {
    return this.documents.flatMap(findLacks);
  }

  private restoreFocus(): void {
    const { focus, mirror } = this.latest('focus') ?? {};
    const element = focus && (mirror?.getNode(focus.node) as HTMLElement | null);
    // Opening a dialog has moved the focus.
    for (const node of this.nodes)
      ((node as Document).activeElement as HTMLElement | null | undefined)?.blur?.();
    if (!element?.focus) return;
    const showsRing = !focus?.byPointer || element.matches(':read-write');
    element.focus({ preventScroll: true, focusVisible: showsRing });
  }

  private latest(what: 'focus' | 'pointer'): RebuiltDocument | undefined {
    return this.documents.toSorted((a, b) => (b[what]?.ts ?? 0) - (a[what]?.ts ?? 0))[0];
  }
}

function elementAt(root: Document | ShadowRoot, point: { x: number; y: number }): Element | undefined {
  const element = root.elementFromPoint(point.x, point.y) ?? undefined;
  const inner = element?.shadowRoot;
  return (inner && inner !== root && elementAt(inner, point)) || element;
}

export function hoverParent(element: Element): Element | undefined {
  return (
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host ??
    element.ownerDocument.defaultView?.frameElement ??
    undefined
  );
}

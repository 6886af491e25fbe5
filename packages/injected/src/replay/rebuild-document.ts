import { EventType, type eventWithTime, IncrementalSource } from '@rrweb/types';
import type { Replayer } from 'rrweb';
import { setPageHandle } from '../page-handle';
import { createReplayer } from './create-replayer';
import { type InteractionState, takeInteractionState } from './interaction-state';

/** One load at one moment, with the frames in it that were recorded apart from it. */
export interface RecordedDocument {
  key: string;
  load: number;
  /** A snapshot and the changes since. */
  events: eventWithTime[];
  frames: { node: number; document: RecordedDocument }[];
}

export interface RebuiltDocument extends InteractionState {
  load: number;
  mirror: ReturnType<Replayer['getMirror']>;
  /** Every node that is in the document, through shadow roots and same-origin frames. */
  nodes: Node[];
  /** Applies the rules that scripts gave to linked sheets, which must have loaded first. */
  editLinkedSheets(): void;
}

/** Answers rrweb's look-up of a sheet's rewritten text with the text itself. The rewriting is slow, and only fakes `:hover`. */
class UntouchedCss extends Map<string, string> {
  override get(css: string): string {
    return css;
  }
}

/** Replaces `target` with the recorded document, and returns it and each frame recorded apart from it. */
export function rebuildDocument(recorded: RecordedDocument, target: Document): RebuiltDocument[] {
  const { building, state } = takeInteractionState(recorded.events);
  // In live mode rrweb accepts a snapshot that has no Meta event before it.
  const replayer = createReplayer(building, { root: document.createElement('div'), liveMode: true });
  // rrweb builds into whatever its frame holds. A page's own document keeps `vh`, fixed boxes and full-page pictures true.
  Object.defineProperties(replayer.iframe, {
    contentDocument: { value: target },
    contentWindow: { value: target.defaultView },
  });
  Reflect.set(replayer, 'cache', { stylesWithHoverClass: new UntouchedCss() });
  replayer.pause(replayer.getMetaData().totalTime + 1);

  const mirror = replayer.getMirror();
  if (target.defaultView)
    setPageHandle(target.defaultView, {
      load: recorded.key,
      idOf: (node) => (mirror.hasNode(node) ? mirror.getId(node) : undefined),
      nodeOf: (id) => mirror.getNode(id) ?? undefined,
    });
  const nodes = mirror
    .getIds()
    .map((id) => mirror.getNode(id))
    .filter((node): node is Node =>
      Boolean(node?.isConnected && (node.ownerDocument ?? (node as Document)).defaultView),
    );
  for (const node of nodes) {
    if (node.nodeType === Node.DOCUMENT_NODE) removeReplayerStyles(node as Document, mirror);
    else if (node.nodeType === Node.ELEMENT_NODE) defineIfUpgraded(node as Element);
  }

  const editLinkedSheets = (): void => {
    for (const event of building) {
      const data = event.type === EventType.IncrementalSnapshot ? event.data : undefined;
      const edits =
        data?.source === IncrementalSource.StyleSheetRule ||
        data?.source === IncrementalSource.StyleDeclaration;
      if (edits && mirror.getNode(data.id ?? -1)?.nodeName === 'LINK') replayer.getCastFn(event, true)();
    }
  };
  const frames = recorded.frames.flatMap((frame) => {
    const content = (mirror.getNode(frame.node) as HTMLIFrameElement | null)?.contentDocument;
    return content ? rebuildDocument(frame.document, content) : [];
  });
  return [{ ...state, load: recorded.load, mirror, nodes, editLinkedSheets }, ...frames];
}

function removeReplayerStyles({ documentElement: root }: Document, mirror: RebuiltDocument['mirror']): void {
  if (!root) return;
  for (const child of [...root.children]) if (!mirror.hasNode(child)) child.remove();
  root.classList.remove('rrweb-paused');
  if (root.className === '') root.removeAttribute('class');
}

/** A recorded definition does not say in which frame it was made. A shadow root shows that there was one. */
function defineIfUpgraded(element: Element): void {
  const view = element.ownerDocument.defaultView;
  if (view && element.shadowRoot && !element.matches(':defined'))
    view.customElements.define(element.localName, class extends view.HTMLElement {});
}

import { EventType, type eventWithTime, IncrementalSource } from '@rrweb/types';
import type { Replayer } from 'rrweb';
import { type InteractionState, takeInteractionState } from './interaction-state';
import { applyEvents, replayInto } from './replay-into';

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

/** Replaces `target` with the recorded document, and returns it and each frame recorded apart from it. */
export function rebuildDocument(recorded: RecordedDocument, target: Document): RebuiltDocument[] {
  const { building, state } = takeInteractionState(recorded.events);
  const replayer = replayInto(target, building, recorded.key);
  const mirror = replayer.getMirror();
  const nodes = shownNodes(mirror);
  for (const node of nodes) {
    if (node.nodeType === Node.DOCUMENT_NODE) removeReplayerStyles(node as Document, mirror);
    else if (node.nodeType === Node.ELEMENT_NODE) defineIfUpgraded(node as Element);
  }

  const editLinkedSheets = (): void => applyEvents(replayer, linkedSheetEdits(building, mirror));
  const frames = recorded.frames.flatMap((frame) => {
    const content = (mirror.getNode(frame.node) as HTMLIFrameElement | null)?.contentDocument;
    return content ? rebuildDocument(frame.document, content) : [];
  });
  return [{ ...state, load: recorded.load, mirror, nodes, editLinkedSheets }, ...frames];
}

/** The events in which scripts gave rules to linked sheets. They are lost on a sheet that has not loaded. */
export function linkedSheetEdits(
  events: eventWithTime[],
  mirror: RebuiltDocument['mirror'],
): eventWithTime[] {
  return events.filter((event) => {
    const data = event.type === EventType.IncrementalSnapshot ? event.data : undefined;
    const edits =
      data?.source === IncrementalSource.StyleSheetRule ||
      data?.source === IncrementalSource.StyleDeclaration;
    return edits && mirror.getNode(data.id ?? -1)?.nodeName === 'LINK';
  });
}

export function shownNodes(mirror: RebuiltDocument['mirror']): Node[] {
  return mirror
    .getIds()
    .map((id) => mirror.getNode(id))
    .filter((node): node is Node =>
      Boolean(node?.isConnected && (node.ownerDocument ?? (node as Document)).defaultView),
    );
}

function removeReplayerStyles({ documentElement: root }: Document, mirror: RebuiltDocument['mirror']): void {
  if (!root) return;
  for (const child of [...root.children]) if (!mirror.hasNode(child)) child.remove();
  root.classList.remove('rrweb-paused');
  if (root.className === '') root.removeAttribute('class');
}

/** A recorded definition does not say in which frame it was made. A shadow root shows that there was one. */
export function defineIfUpgraded(element: Element): void {
  const view = element.ownerDocument.defaultView;
  if (view && element.shadowRoot && !element.matches(':defined'))
    view.customElements.define(element.localName, class extends view.HTMLElement {});
}

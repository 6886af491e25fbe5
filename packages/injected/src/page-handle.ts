/**
 * How page code turns nodes into rrweb ids and back. The recorder sets one on its window, and the
 * replayer on each window that it rebuilds, so locators and gatherers work alike on both.
 */
export interface PageHandle {
  /** The key of this document's load, as in its entries. */
  load: string;
  idOf(node: Node): number | undefined;
  nodeOf(id: number): Node | undefined;
}

const KEY = Symbol.for('peek.handle');

export function setPageHandle(view: Window, handle: PageHandle | undefined): void {
  Object.defineProperty(view, KEY, { value: handle, configurable: true });
}

/** The handle that knows a node: its own window's, or for a same-origin frame, the nearest parent's. */
export function pageHandleOf(node: Node): PageHandle | undefined {
  let view: Window | null | undefined = (node.ownerDocument ?? (node as Document)).defaultView;
  while (view && !Reflect.get(view, KEY)) view = view.frameElement?.ownerDocument.defaultView;
  return view ? Reflect.get(view, KEY) : undefined;
}

import type { TreeNode } from './neighbours';

/** As much of a recorded node as it takes to mask its later changes. */
export interface Known extends TreeNode {
  id: number;
  nodeValue: string | null;
  parentNode: Known | null;
  previousSibling: Known | null;
  nextSibling: Known | null;
  lastChild: Known | null;
  type?: string;
  privateByAttribute?: boolean;
  privateByClass?: boolean;
  privateByStyle?: boolean;
  editable?: boolean;
}

/** The nodes of one snapshot and of the changes since, in their places. */
export class KnownNodes {
  private readonly byId = new Map<number, Known>();

  get(id: number | null | undefined): Known | undefined {
    return typeof id === 'number' ? this.byId.get(id) : undefined;
  }

  clear(): void {
    this.byId.clear();
  }

  /** Before `next`, or else last. */
  add(id: number, nodeName: string, parent: Known | undefined, next?: Known): Known {
    this.detach(id);
    const nextSibling = next && next.parentNode === parent ? next : null;
    const previousSibling = (nextSibling ? nextSibling.previousSibling : parent?.lastChild) ?? null;
    const parentNode = parent ?? null;
    const node: Known = {
      id,
      nodeName,
      nodeValue: null,
      parentNode,
      previousSibling,
      nextSibling,
      lastChild: null,
    };
    if (previousSibling) previousSibling.nextSibling = node;
    if (nextSibling) nextSibling.previousSibling = node;
    else if (parent) parent.lastChild = node;
    this.byId.set(id, node);
    return node;
  }

  /** It still knows its parent, since a change to it can follow, and must be masked as that parent asks. */
  detach(id: number): void {
    const node = this.byId.get(id);
    if (!node) return;
    const { parentNode, previousSibling, nextSibling } = node;
    if (previousSibling) previousSibling.nextSibling = nextSibling;
    if (nextSibling) nextSibling.previousSibling = previousSibling;
    if (parentNode?.lastChild === node) parentNode.lastChild = previousSibling;
    node.previousSibling = null;
    node.nextSibling = null;
  }
}

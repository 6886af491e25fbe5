export type NodeKind = 'document' | 'doctype' | 'element' | 'text' | 'comment' | 'shadow-root';

/** What the nodes of one load share. */
export interface NodeOwner {
  readonly load: number;
  /** Grows with every change, so that what is derived from the tree can be cached. */
  readonly version: number;
}

/** As rrweb writes them: live state (`value`, `checked`, `selected`) and its own `rr_` notes are among them. */
export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** A recorded node. Siblings are linked, so that an edit costs the same in a list of any length. */
export class DomNode {
  /** For a shadow root this is its host, and for a frame's document its `<iframe>`. */
  parent: DomNode | undefined;
  previous: DomNode | undefined;
  next: DomNode | undefined;
  first: DomNode | undefined;
  last: DomNode | undefined;
  /** An element's shadow root, or the document that a frame shows. */
  inner: DomNode | undefined;
  /** Lower case. A doctype's name is kept here too. */
  tag = '';
  text = '';
  attributes: Attributes = {};
  /** What else rrweb noted, such as `isSVG`, which a new snapshot must repeat. */
  notes: Record<string, unknown> | undefined;
  /** A field that was typed in or set no longer follows its attributes. */
  dirty = false;
  private listed: DomNode[] | undefined;

  constructor(
    readonly owner: NodeOwner,
    readonly id: number,
    readonly kind: NodeKind,
  ) {}

  get children(): readonly DomNode[] {
    if (!this.listed) {
      this.listed = [];
      for (let child = this.first; child; child = child.next) this.listed.push(child);
    }
    return this.listed;
  }

  /** The nearest element above, across shadow roots and frames. */
  get parentElement(): DomNode | undefined {
    return this.parent?.kind === 'element' ? this.parent : this.parent?.parent;
  }

  attribute(name: string): string | undefined {
    const value = Object.hasOwn(this.attributes, name) ? this.attributes[name] : undefined;
    if (value === undefined || typeof value === 'object' || value === false) return undefined;
    return value === true ? '' : String(value);
  }

  /** This node or the nearest above it that passes, across shadow roots and frames. */
  closest(test: (node: DomNode) => boolean): DomNode | undefined {
    let node: DomNode | undefined = this;
    while (node && !test(node)) node = node.parent;
    return node;
  }

  insert(child: DomNode, before?: DomNode): void {
    child.detach();
    child.parent = this;
    child.next = before;
    child.previous = before ? before.previous : this.last;
    if (child.previous) child.previous.next = child;
    else this.first = child;
    if (before) before.previous = child;
    else this.last = child;
    this.listed = undefined;
  }

  setInner(inner: DomNode): DomNode {
    this.inner?.detach();
    inner.detach();
    inner.parent = this;
    this.inner = inner;
    return inner;
  }

  detach(): void {
    const { parent, previous, next } = this;
    if (!parent) return;
    this.parent = this.previous = this.next = undefined;
    if (parent.inner === this) {
      parent.inner = undefined;
      return;
    }
    if (previous) previous.next = next;
    else parent.first = next;
    if (next) next.previous = previous;
    else parent.last = previous;
    parent.listed = undefined;
  }
}

/** A node and all below it in document order, shadow roots and frames included. `enter` can keep it out of a node. */
export function* walk(root: DomNode, enter?: (node: DomNode) => boolean): Generator<DomNode> {
  let node: DomNode | undefined = root;
  while (node) {
    yield node;
    let following: DomNode | undefined = !enter || enter(node) ? (node.inner ?? node.first) : undefined;
    for (let up: DomNode | undefined = node; !following && up && up !== root; up = up.parent)
      following = up.parent?.inner === up ? up.parent.first : up.next;
    node = following;
  }
}

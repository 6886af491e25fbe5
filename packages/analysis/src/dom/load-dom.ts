import type {
  addedNodeMutation,
  attributeMutation,
  eventWithTime,
  incrementalData,
  mutationData,
  serializedNodeWithId,
} from '@rrweb/types';
import { DomNode, type NodeKind, type NodeOwner, walk } from './dom-node';
import { setField } from './fields';
import { patchStyle } from './inline-style';
import { orderAdds } from './order-adds';
import { EVENT, NODE, SOURCE } from './rrweb-codes';

const KINDS: readonly NodeKind[] = ['document', 'doctype', 'element', 'text', 'text', 'comment'];
const NOTES = ['isSVG', 'isCustom', 'isStyle', 'compatMode', 'publicId', 'systemId'];
const STYLING: readonly number[] = [
  SOURCE.styleSheetRule,
  SOURCE.styleDeclaration,
  SOURCE.adoptedStyleSheet,
  SOURCE.font,
  SOURCE.customElement,
];

/** The tree of one page load, with its same-origin frames, moved forward one rrweb event at a time. */
export class LoadDom implements NodeOwner {
  version = 0;
  /** Missing until the first snapshot. */
  root: DomNode | undefined;
  /** When the snapshot that it grew from was taken. */
  since = 0;
  meta = { href: '', width: 0, height: 0 };
  /** The events since the snapshot that style the page without touching its tree. */
  styling: incrementalData[] = [];
  private readonly nodes = new Map<number, DomNode>();

  constructor(readonly load: number) {}

  /** A node that is in the page now. */
  node(id: number): DomNode | undefined {
    return this.nodes.get(id);
  }

  apply(event: eventWithTime): void {
    try {
      if (event.type === EVENT.incremental) this.change(event.data);
      else if (event.type === EVENT.meta) this.meta = { ...event.data };
      else if (event.type === EVENT.fullSnapshot)
        this.reset(event.timestamp, event.data.node, event.data.initialOffset);
    } catch (error) {
      // A page can forge an event of any shape. That costs the rest of the event, not the recording.
      if (!(error instanceof TypeError)) throw error;
    }
  }

  private reset(ts: number, document: serializedNodeWithId, offset?: { top: number; left: number }): void {
    this.version++;
    this.since = ts;
    this.nodes.clear();
    this.styling = [];
    this.root = this.build(document);
    this.root.attributes = { rr_scrollLeft: offset?.left, rr_scrollTop: offset?.top };
  }

  private change(data: incrementalData): void {
    if (data.source === SOURCE.mutation) this.mutate(data);
    else if (data.source === SOURCE.resize)
      this.meta = { ...this.meta, width: data.width, height: data.height };
    else if (STYLING.includes(data.source)) this.styling.push(data);
    else if (data.source === SOURCE.input) {
      const field = this.node(data.id);
      if (field) setField(field, String(data.text), data.isChecked);
    } else if (data.source === SOURCE.scroll) {
      const scrolled = this.node(data.id);
      if (scrolled) Object.assign(scrolled.attributes, { rr_scrollLeft: data.x, rr_scrollTop: data.y });
    }
  }

  private mutate({ removes, adds, texts, attributes }: mutationData): void {
    this.version++;
    for (const { id } of removes) this.remove(this.node(id));
    for (const add of orderAdds(adds)) this.add(add);
    for (const { id, value } of texts) {
      const node = this.node(id);
      if (node) node.text = String(value ?? '');
    }
    for (const change of attributes) this.setAttributes(change);
  }

  /** A node that moves is removed, then added again with all that it holds. */
  private remove(root: DomNode | undefined): void {
    if (!root?.parent) return;
    root.detach();
    for (const node of walk(root)) if (this.nodes.get(node.id) === node) this.nodes.delete(node.id);
  }

  private add({ parentId, nextId, node: serialized }: addedNodeMutation): void {
    const parent = this.node(parentId);
    const known = this.node(serialized.id);
    if (!parent || (known && parent.closest((above) => above === known))) return;
    if (serialized.type === NODE.document) {
      if (parent.kind !== 'element') return;
      this.remove(parent.inner);
      parent.setInner(this.build(serialized));
      return;
    }
    const node = this.build(serialized);
    // A move that came with no removal keeps what the node held.
    if (known) {
      if (!node.first) for (const child of known.children) node.insert(child);
      if (known.inner && !node.inner) node.setInner(known.inner);
      this.remove(known);
    }
    const holder = this.holder(parent, serialized);
    const next = this.node(nextId ?? -1);
    holder.insert(node, next?.parent === holder ? next : undefined);
  }

  private setAttributes({ id, attributes }: attributeMutation): void {
    const node = this.node(id);
    if (!node) return;
    for (const [name, value] of Object.entries(attributes)) {
      if (node.dirty && (name === 'value' || name === 'checked')) continue;
      if (value === null) delete node.attributes[name];
      else
        node.attributes[name] = typeof value === 'object' ? patchStyle(node.attribute(name), value) : value;
    }
  }

  private build(top: serializedNodeWithId): DomNode {
    const root = this.create(top);
    const unfilled: [DomNode, serializedNodeWithId][] = [[root, top]];
    for (let item = unfilled.pop(); item; item = unfilled.pop()) {
      const [parent, serialized] = item;
      if (!('childNodes' in serialized)) continue;
      for (const child of serialized.childNodes) {
        const node = this.create(child);
        if (node.kind === 'document') parent.setInner(node);
        else this.holder(parent, child).insert(node);
        if ('childNodes' in child) unfilled.push([node, child]);
      }
    }
    return root;
  }

  private create(serialized: serializedNodeWithId): DomNode {
    const node = new DomNode(this, serialized.id, KINDS[Number(serialized.type)] ?? 'comment');
    if (serialized.type === NODE.element) {
      node.tag = serialized.tagName.toLowerCase();
      node.attributes = { ...serialized.attributes };
      if (serialized.isShadowHost) node.setInner(new DomNode(this, -1, 'shadow-root'));
    } else if (serialized.type === NODE.doctype) node.tag = String(serialized.name);
    else if (serialized.type !== NODE.document) node.text = String(serialized.textContent ?? '');
    for (const note of NOTES)
      if (note in serialized) node.notes = { ...node.notes, [note]: Reflect.get(serialized, note) };
    if (node.id > 0) this.nodes.set(node.id, node);
    return node;
  }

  private holder(parent: DomNode, child: serializedNodeWithId): DomNode {
    if (!child.isShadow) return parent;
    return parent.inner ?? parent.setInner(new DomNode(this, -1, 'shadow-root'));
  }
}

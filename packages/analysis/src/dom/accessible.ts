import { collapseSpace } from '@peek/protocol/text';
import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import { type DomNode, walk } from './dom-node';
import { fieldValue, inputType, selectedOptions, textContent } from './fields';
import { isBlock, isHidden, shownChildren } from './rendering';

/** The library recurses, so a name is taken from this many nodes at most. */
const MAX_NAME_NODES = 300;
const LABELABLE = ['button', 'input', 'meter', 'output', 'progress', 'select', 'textarea'];

export function roleOf(node: DomNode): string | undefined {
  const role = node.kind === 'element' && getRole(new Facade(node, new Map()).asElement());
  // The library looks tags up in a plain object, where `constructor` finds a function.
  return (typeof role === 'string' && role) || undefined;
}

/** The accessible name, without what only a stylesheet adds or hides. */
export function nameOf(node: DomNode): string {
  if (node.kind !== 'element') return '';
  const name = computeAccessibleName(new Facade(node, new Map()).asElement(), {
    computedStyleSupportsPseudoElements: false,
    getComputedStyle: (element) => (element as unknown as Facade).style(node),
  });
  return collapseSpace(name || (node.attribute('placeholder') ?? ''));
}

/** The `<label>` elements of a control. */
export function labelsOf(node: DomNode): DomNode[] {
  if (!LABELABLE.includes(node.tag)) return [];
  const id = node.attribute('id');
  const pointing = id && scopeOf(node).ids.get(id) === node && scopeOf(node).labels.get(id);
  const around = node.closest(({ tag, kind }) => tag === 'label' || kind !== 'element');
  const wraps =
    around?.tag === 'label' &&
    around.attribute('for') === undefined &&
    [...walk(around)].find(({ tag }) => LABELABLE.includes(tag)) === node;
  return [...(wraps ? [around] : []), ...(pointing || [])];
}

/** The elements that its `aria-labelledby` names. */
export function labellersOf(node: DomNode): DomNode[] {
  const ids = node.attribute('aria-labelledby')?.split(/\s+/) ?? [];
  return ids.flatMap((id) => scopeOf(node).ids.get(id) ?? []);
}

interface Scope {
  version: number;
  ids: Map<string, DomNode>;
  labels: Map<string, DomNode[]>;
}

const scopes = new WeakMap<DomNode, Scope>();

/** Ids and labels reach as far as their document or shadow root. */
function scopeOf(node: DomNode): Scope {
  const root = node.closest(({ kind, parent }) => kind !== 'element' || !parent) ?? node;
  const known = scopes.get(root);
  if (known?.version === root.owner.version) return known;
  const scope: Scope = { version: root.owner.version, ids: new Map(), labels: new Map() };
  for (const each of walk(root, (inner) => inner === root || inner.kind === 'element')) {
    const id = each.attribute('id');
    if (id && !scope.ids.has(id)) scope.ids.set(id, each);
    const control = each.tag === 'label' && each.attribute('for');
    if (control) scope.labels.set(control, [...(scope.labels.get(control) ?? []), each]);
  }
  scopes.set(root, scope);
  return scope;
}

/** The part of the DOM's interface that dom-accessibility-api reads. */
class Facade {
  readonly ELEMENT_NODE = 1;
  readonly TEXT_NODE = 3;
  readonly ownerDocument = { defaultView: {} };
  readonly nodeType: number;
  readonly localName: string;
  readonly type: string | undefined;
  readonly size: number;
  readonly ownerSVGElement: null | undefined;

  constructor(
    private readonly node: DomNode,
    private readonly seen: Map<DomNode, Facade>,
  ) {
    seen.set(node, this);
    this.nodeType = node.kind === 'element' ? 1 : node.kind === 'text' ? 3 : 8;
    this.localName = node.tag;
    this.type = inputType(node);
    this.size = Number(node.attribute('size'));
    this.ownerSVGElement = node.notes?.isSVG ? null : undefined;
  }

  asElement(): Element {
    return this as unknown as Element;
  }

  style(named: DomNode): CSSStyleDeclaration {
    const { node } = this;
    const spaced = isBlock(node) || ['td', 'th', 'br'].includes(node.tag);
    const display = node !== named && isHidden(node) ? 'none' : spaced ? 'block' : 'inline';
    return { getPropertyValue: (name: string) => (name === 'display' ? display : '') } as CSSStyleDeclaration;
  }

  get childNodes(): Facade[] {
    return this.wrap(shownChildren(this.node));
  }
  get labels(): Facade[] {
    return this.wrap(labelsOf(this.node));
  }
  get selectedOptions(): Facade[] {
    return this.wrap(selectedOptions(this.node));
  }
  get textContent(): string {
    return textContent(this.node);
  }
  get value(): string {
    return fieldValue(this.node);
  }
  assignedNodes(): Facade[] {
    return this.childNodes;
  }
  hasAttribute(name: string): boolean {
    return this.node.attribute(name) !== undefined;
  }
  getAttribute(name: string): string | null {
    return this.node.attribute(name) ?? null;
  }
  /** The library tells attributes apart by identity, to stop at cycles. */
  getAttributeNode(name: string): { value: string } | null {
    const value = this.node.attribute(name);
    if (value === undefined) return null;
    this.attributeNodes[name] ??= { value };
    return this.attributeNodes[name];
  }
  private readonly attributeNodes: Record<string, { value: string }> = {};
  getRootNode(): this {
    return this;
  }
  getElementById(id: string): Facade | null {
    const found = scopeOf(this.node).ids.get(id);
    return (found && this.wrap([found])[0]) ?? null;
  }
  /** Asked only for the chosen options of a custom list. */
  querySelectorAll(): Facade[] {
    return this.wrap([...walk(this.node)].filter((node) => node.attribute('aria-selected') === 'true'));
  }

  private wrap(nodes: readonly DomNode[]): Facade[] {
    const room = Math.max(0, MAX_NAME_NODES - this.seen.size);
    return nodes.slice(0, room).map((node) => this.seen.get(node) ?? new Facade(node, this.seen));
  }
}

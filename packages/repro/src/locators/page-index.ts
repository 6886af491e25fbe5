import { labellersOf, labelsOf, nameOf, roleOf } from '@peek/analysis/dom/accessible';
import { compileSelector } from '@peek/analysis/dom/compile-selector';
import { type DomNode, walk } from '@peek/analysis/dom/dom-node';
import { fieldValue, inputType } from '@peek/analysis/dom/fields';
import { isHidden } from '@peek/analysis/dom/rendering';
import { collapseSpace } from '@peek/protocol/text';
import type { LocatorCall } from './locator';

/** Playwright leaves these out of every text and name. */
export const UNSEEN = /[\u200b\u00ad]/g;

const ATTRIBUTES = { getByPlaceholder: 'placeholder', getByTitle: 'title', getByAltText: 'alt' } as const;
const WITHOUT_TEXT = ['head', 'script', 'style', 'noscript'];
/** Playwright's roles for inputs; any other type is a textbox to it. */
const INPUT_ROLES: Record<string, string> = { file: 'button', image: 'button', number: 'spinbutton' };

/**
 * Finds what a locator finds in one recorded document, by Playwright's rules. Where those depend on a
 * stylesheet, an element counts as a match, so what is unique here is unique there.
 */
export class PageIndex {
  private readonly elements: DomNode[] = [];
  private readonly found = new Map<string, DomNode[]>();
  private readonly texts = new Map<DomNode, string>();
  private readonly names = new Map<DomNode, string>();
  private readonly restyled = new Set<DomNode>();

  constructor(document: DomNode) {
    for (const node of walk(document, (node) => node === document || node.kind !== 'document'))
      if (node.kind === 'element') this.elements.push(node);
  }

  /**
   * Takes the browser's name for an element, less what a stylesheet added to it: its look-alikes have that tick
   * or cross too, unseen.
   */
  setName(node: DomNode, shown: string): void {
    const own = nameOf(node);
    const words = (name: string) => name.replace(/[^\p{L}\p{N}]/gu, '');
    this.names.set(node, fits(shown, own) && !fits(own, shown) ? own : shown);
    if (words(own) !== words(shown)) this.restyled.add(node);
  }

  /** Its name in the browser is not the one in its markup, so it cannot be matched whole. */
  isRestyled(node: DomNode): boolean {
    return this.restyled.has(node);
  }

  name(node: DomNode): string {
    const name = this.names.get(node) ?? nameOf(node);
    this.names.set(node, name);
    return name;
  }

  text(node: DomNode): string {
    const unread = (below: DomNode) => !this.texts.has(below);
    // Backwards, so that children come before their parents with no recursion.
    if (unread(node))
      for (const below of [...walk(node, (at) => unread(at) && (at === node || at.kind !== 'document'))]
        .filter(unread)
        .reverse())
        this.texts.set(below, this.ownText(below));
    return this.texts.get(node)?.trim() ?? '';
  }

  labels(node: DomNode): string[] {
    // Unlike its name, they count while it is hidden.
    const labellers = labellersOf(node);
    if (labellers.length > 0) return labellers.map((label) => this.text(label));
    const own = node.attribute('aria-label')?.trim();
    return own ? [own] : labelsOf(node).map((label) => this.text(label));
  }

  /** The calls must not leave the document. */
  find(calls: readonly LocatorCall[]): DomNode[] {
    let nodes: DomNode[] | undefined;
    for (const call of calls) {
      if (call[0] === 'nth') nodes = nodes?.slice(call[1], call[1] + 1);
      else if (call[0] === 'filter') nodes = this.filter(nodes ?? [], call[1]);
      else nodes = nodes ? within(this.matching(call), nodes) : this.matching(call);
    }
    return nodes ?? [];
  }

  private filter(nodes: DomNode[], by: Extract<LocatorCall, ['filter', unknown]>[1]): DomNode[] {
    if ('hasText' in by) return nodes.filter((node) => fits(this.text(node), by.hasText));
    const holders = new Set(this.find(by.has.calls).flatMap(ancestorsOf));
    return nodes.filter((node) => holders.has(node));
  }

  private matching(call: LocatorCall): DomNode[] {
    const key = JSON.stringify(call, (_key, value) => (value instanceof RegExp ? String(value) : value));
    const nodes = this.found.get(key) ?? this.elements.filter(this.test(call));
    this.found.set(key, nodes);
    return nodes;
  }

  private test(call: LocatorCall): (node: DomNode) => boolean {
    switch (call[0]) {
      case 'getByRole': {
        const [, role, by] = call;
        if (!by) return (node) => playwrightRole(node) === role && !node.closest(isHiddenFromRoles);
        const ofRole = new Set(this.matching(['getByRole', role]));
        return (node) => ofRole.has(node) && fits(this.name(node), by.name, by.exact);
      }
      case 'getByLabel':
        return (node) => this.labels(node).some((label) => fits(label, call[1], call[2]?.exact));
      case 'getByText': {
        const holds = (node: DomNode) =>
          node.kind !== 'text' && fits(this.text(node), call[1], call[2]?.exact);
        return (node) => holds(node) && !node.children.some(holds) && !(node.inner && holds(node.inner));
      }
      case 'getByPlaceholder':
      case 'getByTitle':
      case 'getByAltText':
        return (node) =>
          fits(node.attribute(ATTRIBUTES[call[0] as keyof typeof ATTRIBUTES]) ?? '', call[1], call[2]?.exact);
      case 'getByTestId':
        return (node) => node.attribute('data-testid') === call[1];
      case 'locator':
        return compileSelector(call[1]);
      default:
        return () => false;
    }
  }

  private ownText(node: DomNode): string {
    if (node.kind === 'text')
      return node.parent?.closest(isWithoutText) ? '' : node.text.replace(UNSEEN, '').replace(/\s+/g, ' ');
    if (inputType(node) === 'submit' || inputType(node) === 'button') return fieldValue(node);
    const parts = node.inner?.kind === 'shadow-root' ? [...node.children, node.inner] : node.children;
    return parts.reduce((text, part) => text + (this.texts.get(part) ?? ''), '');
  }
}

export function playwrightRole(node: DomNode): string | undefined {
  const type = inputType(node);
  if (node.attribute('role')) return roleOf(node);
  if (type) return INPUT_ROLES[type] ?? roleOf(node) ?? 'textbox';
  return node.tag === 'summary' ? undefined : roleOf(node);
}

/** The elements around a node, nearest first, as far as its own document reaches. */
export function ancestorsOf(node: DomNode): DomNode[] {
  const ancestors: DomNode[] = [];
  for (let up = node.parent; up && up.kind !== 'document'; up = up.parent)
    if (up.kind === 'element') ancestors.push(up);
  return ancestors;
}

function within(nodes: DomNode[], scopes: DomNode[]): DomNode[] {
  const around = new Set(scopes);
  return nodes.filter((node) => node.parent?.closest((above) => around.has(above)));
}

/** Spaces are left out of a loose match, since a stylesheet decides where a name has them. */
function fits(whole: string, wanted: string | RegExp, exact = false): boolean {
  const text = whole.replace(UNSEEN, '');
  if (wanted instanceof RegExp) return wanted.test(text);
  const squeezed = (value: string) => value.replace(/[\s\u200b\u00ad]/g, '').toLowerCase();
  return exact ? collapseSpace(text) === wanted : squeezed(text).includes(squeezed(wanted));
}

function isHiddenFromRoles(node: DomNode): boolean {
  return node.attribute('aria-hidden') === 'true' || isHidden(node);
}

function isWithoutText({ tag }: DomNode): boolean {
  return WITHOUT_TEXT.includes(tag);
}

import type { CapturedElement } from '@peek/protocol/capture';
import { DEV_TOOLBARS } from '@peek/protocol/dev-tools';
import { outerElement, rootsIn } from '../composed-tree';
import { type Layout, readLayout } from './layout';
import { readTextBoxes, type TextBox } from './text-boxes';

/** What the gatherers of one capture share in one document: its scope, its layout, and the elements that they have named. */
export class Survey {
  readonly roots = rootsIn(document) as (Document | ShadowRoot)[];
  readonly toolbars = [...document.querySelectorAll(DEV_TOOLBARS.join())];
  private readonly elements: Element[] = [];
  private readonly captured = new Map<Element, CapturedElement>();
  private readonly scoped: Set<Element> | undefined;
  private measured: Layout | undefined;
  private written: TextBox[] | undefined;

  constructor(
    private readonly frame: number,
    /** The elements to look at, with all under them. Without it, the whole document. */
    readonly scope?: Element[],
  ) {
    this.scoped = scope && new Set(scope);
  }

  /** Measured on first use, so ask before anything is scrolled. */
  get layout(): Layout {
    this.measured ??= readLayout();
    return this.measured;
  }

  /** Every visible text of the document, in scope or not. */
  get texts(): TextBox[] {
    this.written ??= readTextBoxes(this.layout);
    return this.written;
  }

  inScope(element: Element): boolean {
    if (!this.scoped && this.toolbars.length === 0) return true;
    for (let at: Element | undefined = element; at; at = outerElement(at)) {
      if (this.scoped?.has(at)) return true;
      if (this.toolbars.includes(at)) return false;
    }
    return !this.scoped;
  }

  /** The matches in the document and its open shadow roots, in scope or not. */
  everywhere<E extends Element = Element>(selector: string): E[] {
    return this.roots.flatMap((root) => [...root.querySelectorAll<E>(selector)]);
  }

  /** The matches that are in scope and rendered. */
  shown<E extends Element = Element>(selector: string): E[] {
    return this.everywhere<E>(selector).filter(
      (element) => this.inScope(element) && element.checkVisibility({ visibilityProperty: true }),
    );
  }

  capture(element: Element): CapturedElement {
    let captured = this.captured.get(element);
    if (!captured) {
      captured = { frame: this.frame, index: this.elements.push(element) - 1, shape: shapeOf(element) };
      this.captured.set(element, captured);
    }
    return captured;
  }

  element(index: number): Element {
    const element = this.elements[index];
    if (!element) throw new RangeError(`No element ${index} was captured.`);
    return element;
  }
}

/** An element with no class or id of its own is told from others by its parent's. */
function shapeOf(element: Element): string {
  const own = marksOf(element);
  const parent = own ? undefined : outerElement(element);
  return `${parent ? `${parent.localName}${marksOf(parent)}>` : ''}${element.localName}${own}`;
}

function marksOf(element: Element): string {
  return ['class', 'id', 'data-testid']
    .map((name) =>
      element
        .getAttribute(name)
        ?.trim()
        .replace(name === 'class' ? '' : /\d+/g, ''),
    )
    .map((value) => (value ? `[${value}]` : ''))
    .join('');
}

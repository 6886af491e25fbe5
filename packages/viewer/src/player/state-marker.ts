import { hoverParent } from '@peek/injected/replay/still';

/** Keeps the attribute that `rewriteCss` put in place of a pseudo-class on the right elements. */
export class StateMarker {
  private marked: Element[] = [];

  constructor(
    private readonly state: 'hover' | 'focus' | 'focus-visible' | 'focus-within',
    private readonly withAncestors = false,
  ) {}

  moveTo(target: Element | undefined): void {
    if (target === this.marked[0]) return;
    const chain: Element[] = [];
    for (let element = target; element; element = this.withAncestors ? hoverParent(element) : undefined)
      chain.push(element);
    for (const element of new Set([...this.marked, ...chain]))
      element.toggleAttribute(`data-peek-${this.state}`, chain.includes(element));
    this.marked = chain;
  }
}

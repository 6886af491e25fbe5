import { refusal } from '@peek/injected/act/refusal';

/** Numbers by which the worker names this document's elements. Unlike rrweb's ids, the page has no say in them. */

const keys = new WeakMap<Element, number>();
const elements: WeakRef<Element>[] = [];

export function keyOf(element: Element): number {
  const key = keys.get(element) ?? elements.push(new WeakRef(element));
  keys.set(element, key);
  return key;
}

export function elementOf(key: number): Element {
  const element = elements[key - 1]?.deref();
  if (!element?.isConnected) throw refusal('detached');
  return element;
}

import { isShown, outerElement } from '@peek/injected/composed-tree';
import { CONTROL } from '@peek/injected/recorder/actions/controls';

const WHOLE = `${CONTROL.replace('label, ', '')}, img, svg, canvas, video, iframe`;

/** Where an arrow key leads: down and up through what the page shows, or left to what encloses the element. */
export function stepFrom(current: Element | undefined, key: string): Element | undefined {
  if (key === 'ArrowLeft') {
    const outer = current && outerElement(current);
    return outer?.ownerDocument === document ? outer : current;
  }
  const scope = [...document.querySelectorAll(':modal')].at(-1) ?? document.documentElement;
  const all = [...elementsIn(scope)];
  if (key === 'ArrowUp') all.reverse();
  const from = current ? all.indexOf(current) : all.findIndex((each) => isStop(each) && isInView(each)) - 1;
  return all.slice(Math.max(0, from + 1)).find(isStop) ?? current;
}

function* elementsIn(parent: Element): Generator<Element> {
  for (const child of [...(parent.shadowRoot?.children ?? []), ...parent.children]) {
    yield child;
    if (!child.matches(WHOLE)) yield* elementsIn(child);
  }
}

function isStop(element: Element): boolean {
  const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  return (hasText || element.matches(WHOLE)) && isShown(element);
}

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

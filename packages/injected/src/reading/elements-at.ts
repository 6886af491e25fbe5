import { isElement, renderedChildren } from './rendered-tree';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Text and shadows paint a little outside their box. */
const SLACK = 3;
const MIN_SHARE = 0.8;

/** For each area of the viewport, the smallest element that covers nearly all of it. */
export function elementsAt(areas: Box[]): Element[] {
  const best = areas.map(() => ({ element: document.documentElement as Element, size: Infinity }));
  const visit = (element: Element, left: number, top: number): void => {
    const box = element.getBoundingClientRect();
    const [x, y, size] = [box.x + left, box.y + top, box.width * box.height];
    areas.forEach((area, at) => {
      const width = Math.min(area.x + area.width, x + box.width + SLACK) - Math.max(area.x, x - SLACK);
      const height = Math.min(area.y + area.height, y + box.height + SLACK) - Math.max(area.y, y - SLACK);
      const covers = width > 0 && width * height >= area.width * area.height * MIN_SHARE;
      if (
        covers &&
        size > 0 &&
        size <= (best[at]?.size ?? 0) &&
        element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
      )
        best[at] = { element, size };
    });
    const isFrame = 'contentDocument' in element;
    for (const child of renderedChildren(element))
      if (isElement(child))
        visit(child, isFrame ? x + element.clientLeft : left, isFrame ? y + element.clientTop : top);
  };
  visit(document.documentElement, 0, 0);
  return best.map(({ element }) => element);
}

import { collapseSpace } from '@peek/protocol/text';
import { fieldValue } from './field-value';
import {
  isConcealed,
  isElement,
  isForeignFrame,
  isInline,
  isText,
  renderedChildren,
  wordsOf,
} from './rendered-tree';

/** What can be read in an element, on one line: unlike `innerText`, with shadow roots, frames and fields. */
export function visibleText(root: Element, foreignFrames: Element[] = []): string {
  const parts: string[] = [];
  const read = (element: Element): void => {
    const style = getComputedStyle(element);
    if (isConcealed(element, style)) return;
    const shows = style.visibility === 'visible';
    if (shows && isForeignFrame(element)) foreignFrames.push(element);
    const gap = isInline(style) && element.localName !== 'br' ? '' : ' ';
    const value = shows ? fieldValue(element) : undefined;
    parts.push(value ? ` ${value} ` : gap);
    for (const child of renderedChildren(element)) {
      if (isElement(child)) read(child);
      else if (shows && isText(child)) parts.push(wordsOf(child));
    }
    parts.push(gap);
  };
  read(root);
  return collapseSpace(parts.join(''));
}

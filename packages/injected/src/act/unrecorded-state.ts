import { queryDeep } from '../composed-tree';
import { TEXT_FIELDS } from './control-of';

export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/** What input can change with no change to the DOM. The result tells whether any of it has since. */
export function watchUnrecorded(): () => boolean {
  const read = () => [
    // A button takes the focus even when it is dead, so only a field's counts.
    focusedElement()?.closest(`${TEXT_FIELDS}, select`),
    document.querySelector(':popover-open'),
    document.fullscreenElement,
    scrollX,
    scrollY,
  ];
  const before = read();
  return () => read().some((value, at) => value !== before[at] && (at > 0 || Boolean(value)));
}

/** `:hover` rules show and hide things without touching the DOM. */
export function countVisible(): number {
  const options = { visibilityProperty: true, opacityProperty: true };
  return queryDeep(document, '*').filter((element) => element.checkVisibility(options)).length;
}

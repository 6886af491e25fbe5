import { queryDeep } from '../composed-tree';

export const TEXT_FIELDS =
  'textarea, [contenteditable]:not([contenteditable=false]), input:not([type=hidden], [type=checkbox], [type=radio], [type=file], [type=button], [type=submit], [type=reset], [type=image])';

/** The control that is meant by an element: itself, the one that it labels, or the only one that it wraps. */
export function controlOf(element: Element, controls: string): Element | undefined {
  if (element.matches(controls)) return element;
  const labelled = element.closest('label')?.control;
  if (labelled?.matches(controls)) return labelled;
  const inside = queryDeep(element, controls);
  const shown = inside.filter((control) => control.checkVisibility());
  return [inside, shown].find(({ length }) => length === 1)?.[0];
}

/** Tells the page of a change that was made by script, as the browser does after a person's. */
export function announceChange(control: Element): void {
  control.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  control.dispatchEvent(new Event('change', { bubbles: true }));
}

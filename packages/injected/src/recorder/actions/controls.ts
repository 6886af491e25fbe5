import { isTextField } from '../../privacy';

const MAX_FRAMES = 30;
const ROLES =
  'button link menuitem menuitemcheckbox menuitemradio option tab checkbox radio switch treeitem combobox';
export const CONTROL = `a[href], button, input, select, textarea, label, summary, [onclick], ${ROLES.split(
  ' ',
)
  .map((role) => `[role=${role}]`)
  .join(', ')}`;

/** An element and those around it, innermost first, as events travel: through slots and out of shadow roots. */
export function ancestry(element: Element): Element[] {
  const path: Element[] = [];
  for (let at: Element | undefined = element; at; ) {
    path.push(at);
    at = at.assignedSlot ?? at.parentElement ?? (at.parentNode as ShadowRoot | null)?.host;
  }
  return path;
}

/** What a person would say they used: the button, and not the icon in it. */
export function controlOf(element: Element): Element {
  return (
    ancestry(element).find((at) => at.matches(CONTROL)) ??
    editorOf(element) ??
    element.closest('svg:not(:has(> :nth-child(5)))') ??
    element
  );
}

/** The field or the contenteditable host that typing at this element edits. */
export function editorOf(element: Element): Element | undefined {
  if (isTextField(element)) return element;
  if (!(element as HTMLElement).isContentEditable) return undefined;
  return ancestry(element).find((at) => !at.parentElement?.isContentEditable);
}

export function isToggle(element: Element | null): element is HTMLInputElement {
  return element?.matches('input[type=checkbox], input[type=radio]') ?? false;
}

/**
 * Whether the page's own script dispatched the event, so that it is an effect and no action. Password
 * managers and automation also dispatch untrusted events, but from code that the page did not load.
 */
export function isFromPage(event: Event): boolean {
  if (event.isTrusted) return false;
  // The recorder's own frames would fill the default ten.
  const limit: unknown = Reflect.get(Error, 'stackTraceLimit');
  Reflect.set(Error, 'stackTraceLimit', MAX_FRAMES);
  const { stack } = new Error();
  Reflect.set(Error, 'stackTraceLimit', limit);
  return /\b(https?|file|webpack[\w-]*):\/\//.test(String(stack));
}

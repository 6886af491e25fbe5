import { TEXT_FIELDS } from './control-of';

/** What a key, as Playwright names it, would press while an element has the focus. */
export function triggeredBy(focused: Element, key: string): Element | undefined {
  const letter = /Alt\+(?:.*\+)?(?:Key|Digit)?(\w)$/.exec(key)?.[1];
  if (letter) return focused.ownerDocument.querySelector(`[accesskey="${letter}" i]`) ?? undefined;
  const enter = /(^|\+)((Numpad)?Enter|\r|\n)$/.test(key);
  if (!enter && !/(^|\+)(Space| )$/.test(key)) return undefined;
  if (focused.matches('html, body')) return undefined;

  const root = focused.getRootNode() as Document | ShadowRoot;
  const active = root.getElementById(focused.getAttribute('aria-activedescendant') ?? '');
  const isText = focused.matches(TEXT_FIELDS);
  if (active && (enter || !isText)) return active;
  if (!isText && !(enter && focused.matches('select, [type=checkbox], [type=radio]'))) return focused;
  // In a field of several lines Enter is a new line, and apps commonly submit on Control+Enter.
  const submits = enter && (focused.matches('input, select') || /Control|Meta/.test(key));
  return submits ? defaultButtonOf(focused) : undefined;
}

/** A form's first submit button, which can stand outside it, or be a custom element. */
function defaultButtonOf(field: Element): Element | undefined {
  const host = (field.getRootNode() as Partial<ShadowRoot>).host;
  const form = (field as HTMLInputElement).form ?? field.closest('form');
  if (!form) return host && defaultButtonOf(host);
  return [
    ...(field.getRootNode() as ParentNode).querySelectorAll('button, [type=submit], [type=image]'),
  ].find((button) => {
    const { type, form: owner = button.closest('form') } = button as HTMLInputElement;
    return owner === form && (type === 'submit' || type === 'image');
  });
}

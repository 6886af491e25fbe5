import { mayBecomeCard } from '@peek/protocol/redact/cards';
import { isField, markSecretField } from '../../privacy';
import { holdsUnrecordedTyping } from '../../unrecorded-typing';
import type { Context } from '../context';
import { rememberField } from '../follow-typing';
import { later, soon } from '../natives';
import { quietly } from '../scope';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Reports each change of a form control's value or checked state, by a person or by a script. */
export function watchFields(
  context: Context,
  report: (control: Control, state: { text: string; isChecked: boolean }) => void,
): void {
  const { scope } = context;
  const touched = new Set<Element>();
  const reported = new WeakMap<Element, string>();

  function reportTouched(): void {
    const elements = [...touched];
    touched.clear();
    for (const control of elements.flatMap(withRadioGroup) as Control[]) {
      const isChecked = 'checked' in control && control.checked;
      const chosen =
        'options' in control ? Array.from(control.selectedOptions, ({ index }) => index) : isChecked;
      const state = `${chosen} ${control.value}`;
      if (reported.get(control) === state) continue;
      reported.set(control, state);
      rememberField(context, control);
      report(control, { text: control.value, isChecked });
    }
  }

  function touch(element: Element | null): void {
    if (!element || !(isField(element) || element.localName === 'select')) return;
    if (touched.size === 0) soon(() => quietly(reportTouched));
    touched.add(element);
    // The page may send a password and clear it before its script returns.
    if (element.matches('[type=password i]')) rememberField(context, element);
  }

  context.listen('input', (_, element) => touch(element));
  context.listen('change', (_, element) => touch(element));
  // The event comes before the values change.
  context.listen('reset', (_, form) =>
    later(() => [...(form as HTMLFormElement).elements].forEach(touch), 0),
  );
  context.onFlush(reportTouched);
  // What was hidden as the start of a card number may have turned out to be some other number.
  context.when('edited', ({ editor, text }) => {
    if (!isField(editor) || !mayBecomeCard(text)) return;
    reported.delete(editor);
    touch(editor);
    reportTouched();
  });
  // What was typed during a pause is hidden wherever the page repeats it, too.
  context.when('root', (root) => {
    for (const field of ('document' in root ? root.document : root).querySelectorAll('input, textarea'))
      if (holdsUnrecordedTyping(field)) touch(field);
  });

  context.when('view', (view) => {
    for (const key of ['value', 'valueAsNumber', 'valueAsDate', 'checked'] as const)
      scope.hookSetter(view.HTMLInputElement.prototype, key, touch);
    scope.hookSetter(view.HTMLTextAreaElement.prototype, 'value', touch);
    scope.hookSetter(view.HTMLSelectElement.prototype, 'value', touch);
    scope.hookSetter(view.HTMLSelectElement.prototype, 'selectedIndex', touch);
    scope.hookSetter(view.HTMLOptionElement.prototype, 'selected', (option) =>
      touch(option.closest('select')),
    );
  });

  // A password can be revealed before the first snapshot, or during a gap.
  const reveals = new MutationObserver((records) => {
    for (const { target, oldValue } of records)
      if (oldValue?.toLowerCase() === 'password') markSecretField(target as Element);
  });
  context.when('root', (root) =>
    reveals.observe('document' in root ? root.document : root, {
      subtree: true,
      attributeFilter: ['type'],
      attributeOldValue: true,
    }),
  );
  scope.onEnd(() => reveals.disconnect());
}

/** Checking one radio button unchecks the others without an event. */
function withRadioGroup(element: Element): Element[] {
  const { type, name, checked } = element as HTMLInputElement;
  if (type !== 'radio' || !name || !checked) return [element];
  const root = element.getRootNode() as ParentNode;
  return [element, ...root.querySelectorAll(`input[type=radio][name="${CSS.escape(name)}"]`)];
}

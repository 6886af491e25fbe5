import { MASK } from '@peek/protocol/redact/mask';
import { isPrivate, isSecretField, isTextField } from '../../privacy';
import type { Context } from '../context';
import { later, now } from '../natives';
import { describeBody } from './bodies';
import type { Traffic } from './traffic';

/** Gives the request of a posted form its fields. Only the page knows which of them are secret. */
export function recordFormPosts(context: Context, traffic: Traffic): void {
  let form: HTMLFormElement | undefined;
  context.listen('formdata', (_, element) => {
    form = element as HTMLFormElement;
  });
  context.when('view', (view) =>
    context.scope.on(view.navigation, 'navigate', (event: NavigateEvent) => {
      const { formData, destination } = event;
      // A page that loads from another origin is that origin's to record.
      if (!formData || !form || new URL(destination.url).origin !== view.origin) return;
      const ts = now();
      const requestBody = describeBody(maskFields(formData, form, context.maskTyping));
      // By then the page's router has had its turn to cancel the post, or to make it with fetch.
      later(() => {
        if (!event.defaultPrevented && !view.navigation.transition)
          traffic.begin('document', 'POST', destination.url, { requestBody }, ts);
      }, 0);
    }),
  );
}

/** Keeps a value only if it is known to come from a plain field, which one that a script added is not. */
function maskFields(data: FormData, form: HTMLFormElement, maskTyping: boolean): FormData {
  const plain = new Map<string | null, boolean>();
  for (const field of form.elements) {
    const name = field.getAttribute('name');
    const shown =
      field.matches('input:not([type=hidden i]), textarea, select, button') &&
      !isPrivate(field) &&
      !isSecretField(field) &&
      !(maskTyping && isTextField(field));
    plain.set(name, shown && plain.get(name) !== false);
  }
  const masked = new FormData();
  for (const [name, value] of data) masked.append(name, plain.get(name) || value === '' ? value : MASK);
  return masked;
}

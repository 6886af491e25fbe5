import { isField, isPrivate, isSecretField } from '@peek/injected/privacy';
import { isOpaque } from '@peek/protocol/redact/names';

/** Reports what is typed into masked fields, and the generated values that a form is about to put in its URL. */
export function watchSecrets(report: (value: string) => void, signal: AbortSignal): void {
  const options = { signal, capture: true };
  const isMasked = (element: Element): boolean => isSecretField(element) || isPrivate(element);
  window.addEventListener(
    'input',
    (event) => {
      const [field] = event.composedPath();
      if (field instanceof Element && isField(field) && isMasked(field)) report(field.value);
    },
    options,
  );
  window.addEventListener(
    'formdata',
    ({ target: form }) => {
      if (!(form instanceof HTMLFormElement) || form.matches('[method=post i]')) return;
      for (const field of form.querySelectorAll('input'))
        if (isMasked(field) && (field.type !== 'hidden' || isOpaque(field.value))) report(field.value);
    },
    options,
  );
}

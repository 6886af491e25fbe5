import { mayBecomeCard } from './cards';
import { blankOut } from './mask';
import { isSecretName } from './names';
import { redactText } from './text';

const SECRET_AUTOCOMPLETE = /password|one-time-code|cc-(number|csc|exp)/i;
const PASSWORD_WORD =
  /\b(pass(word|phrase|code)|passwort|mot de passe|contraseña|senha)\b(?! (hint|reset|name))/i;
const UNTYPED = /^(checkbox|radio|submit|button|reset|image|range|color|file)$/i;

/** Whether an `<input>` of this type holds text, as opposed to a choice or a caption. */
export function holdsText(type: string | undefined): boolean {
  return !UNTYPED.test(type ?? '');
}

/** Whether a field's markup says that it holds a secret. A password that is being shown is known only by its names. */
export function describesSecret(attribute: (name: string) => string | undefined): boolean {
  const type = attribute('type')?.toLowerCase();
  if (type === 'password' || type === 'hidden' || attribute('data-rr-is-password')) return true;
  if (!holdsText(type) || type === 'email' || type === 'search') return false;
  return (
    SECRET_AUTOCOMPLETE.test(attribute('autocomplete') ?? '') ||
    ['name', 'id'].some((name) => isSecretName(attribute(name) ?? '')) ||
    ['aria-label', 'placeholder'].some((name) => labelsSecret(attribute(name) ?? ''))
  );
}

export function labelsSecret(label: string): boolean {
  return PASSWORD_WORD.test(label) || isSecretName(label);
}

/** The value of a field that is not secret in itself. */
export function redactFieldValue(value: string): string {
  const redacted = redactText(value);
  return mayBecomeCard(redacted) ? redacted.replace(/\d[\d -]{8}[\d -]*/g, blankOut) : redacted;
}

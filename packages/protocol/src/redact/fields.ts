import { mayBecomeCard } from './cards';
import { blankOut } from './mask';
import { isAbout, isSecretName } from './names';
import { redactText } from './text';

const SECRET_AUTOCOMPLETE = /password|one-time-code|cc-(number|csc|exp)/i;
const PASSWORD_WORD =
  /\b(pass(word|phrase|code)|passwort|mot de passe|contraseña|senha)\b(?! (hint|reset|name))/i;
const MAX_LABEL_CHARS = 200;
const PHRASE_END =
  /[(),:;*\n–—]|\. | - | (?:for|of|from|to|in|on|with|that|which|you|used|sent|here|below|required|optional)\b/i;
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
    hidesText(attribute('style') ?? '') ||
    ['name', 'id'].some((name) => isSecretName(attribute(name) ?? '')) ||
    ['aria-label', 'placeholder', 'title'].some((name) => labelsSecret(attribute(name) ?? ''))
  );
}

/** Whether an inline style draws text as dots. */
export function hidesText(style: string): boolean {
  return /text-security:\s*(disc|circle|square)/.test(style);
}

/** A label names its subject in one of its phrases: "API key (required)", "Token for GitHub", "Paste the token here". */
export function labelsSecret(whole: string): boolean {
  const label = whole.trim().slice(0, MAX_LABEL_CHARS);
  if (/^(search|filter|find)\b/i.test(label)) return false;
  if (PASSWORD_WORD.test(label) || /\b\d.digit code\b/i.test(label)) return true;
  const phrases = label.split(PHRASE_END);
  const [subject = ''] = phrases;
  // "Name (shown beside the token)" asks for a name.
  return isSecretName(subject) || (!isAbout(subject) && phrases.some(isSecretName));
}

/** The value of a field that is not secret in itself. One that is `finished` gets no more digits. */
export function redactFieldValue(value: string, finished = false): string {
  const redacted = redactText(value);
  return mayBecomeCard(redacted, finished) ? redacted.replace(/\d[\d -]{8}[\d -]*/g, blankOut) : redacted;
}

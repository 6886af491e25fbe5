import { blankOut, isDistinctive, MASK } from '@peek/protocol/redact/mask';
import { PRIVATE } from '../privacy';
import { stringify } from './natives';

const MAX_SECRETS = 20;
const MAX_SECRET_CHARS = 256;
const MAX_FIELDS = 100;
const UNTYPED_SECRETS = `input[type=hidden i], :is(input, textarea, select):is(${PRIVATE}, :is(${PRIVATE}) *)`;

/** Knows what was typed into masked fields, to hide it where the app repeats it under a name that tells nothing. */
export class TypedSecrets {
  private readonly byField = new Map<Element, string>();
  private pattern: RegExp | undefined;

  remember(field: Element, value: string): void {
    if (!isDistinctive(value) || value.length > MAX_SECRET_CHARS || this.byField.get(field) === value) return;
    this.byField.set(field, value);
    const [oldest] = this.byField.keys();
    if (oldest && this.byField.size > MAX_SECRETS) this.byField.delete(oldest);
    const spellings = [...new Set([...this.byField.values()].flatMap(spellingsOf))]
      .sort((a, b) => b.length - a.length)
      .map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    this.pattern = new RegExp(`(?<!\\d(?=\\d))(?:${spellings.join('|')})(?!(?<=\\d)\\d)`, 'g');
  }

  readonly conceal = (text: string): string => (this.pattern ? text.replace(this.pattern, blankOut) : text);
}

/**
 * Masks the values of hidden inputs and private fields in what the page sends. They are left alone elsewhere, since many
 * are ids that the page also shows.
 */
export function concealFields(body: string): string {
  const inputs = [...document.querySelectorAll<HTMLInputElement>(UNTYPED_SECRETS)].slice(0, MAX_FIELDS);
  return inputs
    .filter(({ value }) => isDistinctive(value) && !/^[\d.-]+$/.test(value))
    .flatMap(({ value }) => spellingsOf(value))
    .reduce((text, spelling) => text.replaceAll(spelling, MASK), body);
}

function spellingsOf(secret: string): string[] {
  const inForm = new URLSearchParams({ v: secret }).toString().slice(2);
  return [secret, stringify(secret).slice(1, -1), inForm, inForm.replaceAll('+', '%20')];
}

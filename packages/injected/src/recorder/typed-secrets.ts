import { Concealer } from '@peek/protocol/conceal/concealer';
import { KnownSecrets, withSecret } from '@peek/protocol/conceal/known-secrets';
import { isDistinctive, MASK } from '@peek/protocol/redact/mask';
import { holdsSecrets } from '@peek/protocol/redact/names';
import type { Typed } from '@peek/protocol/typed';
import { PRIVATE } from '../privacy';
import { stringify } from './natives';

const MAX_TYPED_CHARS = 100_000;
const MAX_FIELDS = 100;
const UNTYPED_SECRETS = `input[type=hidden i], :is(input, textarea, select):is(${PRIVATE}, :is(${PRIVATE}) *)`;

/** Knows what was typed into masked fields, to hide it where the app repeats it under a name that tells nothing. */
export class TypedSecrets {
  private readonly fields = new WeakMap<object, Typed>();
  private secrets: Typed[] = [];
  private known: Concealer | undefined;

  /** `report` tells whoever outlives this page. */
  constructor(private readonly report: (json: string) => void) {}

  get concealer(): Concealer {
    // Text comes here before the rules, so it must keep the names that they go by. Whoever is reported to masks the rest.
    this.known ??= new Concealer(
      new KnownSecrets(
        this.secrets.map(({ text }) => text).filter((text) => !/^[\w-]+$/.test(text) || !holdsSecrets(text)),
        true,
      ),
    );
    return this.known;
  }

  remember(field: object, whole: string, { secret, done }: Pick<Typed, 'secret' | 'done'>): void {
    const text = whole.slice(0, MAX_TYPED_CHARS);
    const last = this.fields.get(field);
    if (!text.trim() || (last?.text === text && last.secret === secret && (last.done || !done))) return;
    const typed = {
      field: last?.field ?? crypto.getRandomValues(new Uint32Array(2)).join(),
      text,
      secret,
      done,
    };
    this.fields.set(field, typed);
    this.report(stringify(typed));
    if (!secret) return;
    this.secrets = withSecret(this.secrets, typed);
    this.known = undefined;
  }

  readonly conceal = (text: string): string => this.concealer.text(text);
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

import type { Target } from '@peek/protocol/entries';
import { formatRef } from '@peek/protocol/ref';
import { clip } from '@peek/protocol/text';

const MAX_CHARS = 80;

/** How replies name an element: by role and name or, where it lacks either, also by tag, id and classes. */
export interface ElementName {
  ref: string;
  role?: string;
  name?: string;
  tag?: string;
  id?: string;
  classes?: string;
}

export function nameElement(load: number, { node, role, name, tag, id, classes }: Target): ElementName {
  const short = (text: string | undefined) => (text ? clip(text, MAX_CHARS) : undefined);
  const named = { ref: formatRef({ load, node }), role: short(role), name: short(name) };
  return role && name ? named : { ...named, tag: short(tag), id: short(id), classes: short(classes) };
}

/** For a sentence: `button "Pay"`, or `div#cart.open`. */
export function elementPhrase({ role, name, tag = '', id, classes }: ElementName): string {
  if (name) return `${role ?? tag} ${JSON.stringify(name)}`;
  return [id ? `${tag}#${id}` : tag, ...(classes?.trim().split(/\s+/, 2) ?? [])].join('.');
}

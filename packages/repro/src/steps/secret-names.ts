import type { DomNode } from '@peek/analysis/dom/dom-node';
import type { Row } from '@peek/protocol/rows';
import type { Secret } from './step';

/** Gives each masked value of a plan the variable that supplies it. */
export class SecretNames {
  private readonly taken = new Set<string>();
  private readonly byField = new Map<string, Secret>();

  /** For a masked value that a run can go without. */
  optional(name: 'URL' | 'KEYS' | 'PROMPT', otherwise: string): Secret {
    let variable = `PEEK_SECRET_${name}`;
    for (let n = 2; this.taken.has(variable); n++) variable = `PEEK_SECRET_${name}_${n}`;
    this.taken.add(variable);
    return { variable, otherwise };
  }

  /** The prefix keeps a page from choosing, by a field's label, which of the user's variables gets typed into it. */
  of({ type, load, target }: Row<'action'>, node: DomNode | undefined): Secret {
    if (type === 'press' || type === 'paste') return this.optional('KEYS', '');
    const field = `${load} ${target?.node}`;
    // A placeholder is often a sentence or an example.
    const label = target?.name === node?.attribute('placeholder') ? undefined : target?.name;
    const words = [label, node?.attribute('name'), target?.id, node?.attribute('type'), 'value']
      .map((text) =>
        text
          ?.toUpperCase()
          .match(/[A-Z\d]+/g)
          ?.slice(0, 3)
          .join('_'),
      )
      .find(Boolean);
    let variable = `PEEK_SECRET_${words}`;
    for (let n = 2; this.taken.has(`${load} ${variable}`); n++) variable = `PEEK_SECRET_${words}_${n}`;
    const secret = this.byField.get(field) ?? { variable };
    this.byField.set(field, secret);
    this.taken.add(`${load} ${secret.variable}`);
    return secret;
  }
}

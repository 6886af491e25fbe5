import type { Concealer } from '@peek/protocol/conceal/concealer';
import type { Json } from '@peek/protocol/probe-log';
import { redactJson } from '@peek/protocol/redact/json';
import { isDistinctive, MASK } from '@peek/protocol/redact/mask';
import { isSecret, isSecretName } from '@peek/protocol/redact/names';
import { redactText } from '@peek/protocol/redact/text';
import { clip, collapseSpace } from '@peek/protocol/text';
import { maskSecrets } from '../run/without-secrets';
import type { EventLog } from './cause/event-log';
import { isText } from './cause/values';

const MAX_TEXT_CHARS = 120;
const MIN_PIECE_CHARS = 4;
const MAX_SECRETS = 500;

/** Probes see values before any masking. This masks them as the recorder would, and wherever else they went. */
export class ValueMasker {
  private readonly secrets: string[];

  constructor(
    private readonly concealer: Concealer,
    given: (string | undefined)[],
    privateTexts: string[],
    log: EventLog,
  ) {
    const held = new Set<string>();
    const judged = new Map<string, boolean>();
    const namesSecret = (name: string) => judged.get(name) ?? judged.set(name, isSecretName(name)).get(name);
    for (const { site, value } of log.events) {
      if (!isText(value) || value.length <= MIN_PIECE_CHARS || site.kind === 'literal') continue;
      for (const name of [site.reads, site.writes])
        if (name && namesSecret(name) && isSecret(name, value.slice(1))) held.add(value.slice(1));
    }
    const all = [...given, ...[...held].slice(-MAX_SECRETS), ...privateTexts.map(collapseSpace)];
    this.secrets = [...new Set(all)].flatMap((secret) => secret || []).sort((a, b) => b.length - a.length);
  }

  text(text: string): string {
    const isPiece =
      text.length >= MIN_PIECE_CHARS &&
      this.secrets.some((secret) => !/^[[{]/.test(secret) && secret.includes(text));
    return isPiece ? MASK : this.concealer.text(redactText(maskSecrets(text, this.secrets)));
  }

  /** Lines of source, where an ordinary word that equals a secret is there by chance. */
  code(code: string): string {
    return this.concealer.code(maskSecrets(code, this.secrets.filter(isDistinctive)));
  }

  /** `name` is what the value is known by, which may mark it as a secret. It is cut to about `maxChars`. */
  value(name: string | undefined, value: Json, maxChars = 300): Json {
    const [named] = Object.values<Json>(JSON.parse(redactJson(JSON.stringify({ [name ?? 'it']: value }))));
    let left = maxChars;
    const cut = (part: Json): Json => {
      if (typeof part === 'number' && this.text(`${part}`) !== `${part}`) return MASK;
      if (!(part instanceof Object)) {
        const shown =
          typeof part === 'string'
            ? clip(this.text(part), Math.max(20, Math.min(left, MAX_TEXT_CHARS)))
            : part;
        left -= JSON.stringify(shown).length;
        return shown;
      }
      const kept: [string, Json][] = [];
      for (const [key, inner] of Object.entries(part)) {
        const isLast = left <= 0;
        left -= key.length + 3;
        kept.push(isLast ? ['…', '…'] : [clip(this.text(key), MAX_TEXT_CHARS), cut(inner)]);
        if (isLast) break;
      }
      return Array.isArray(part) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
    };
    return cut(named ?? null);
  }
}

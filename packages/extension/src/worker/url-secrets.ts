import type { Entry } from '@peek/protocol/entries';
import { isDistinctive, MASK } from '@peek/protocol/redact/mask';
import { LRUCache } from 'lru-cache';

/** Each keystroke gives one. */
const MAX_SECRETS = 500;
const KEPT_MS = 30 * 60_000;
/** In JSON text, and before the position that a stack adds to a URL. */
const PARAMETER = /([?&#][^=?&#"\\\s]{1,100}=)([^&#:"\\\s]+)/g;

/**
 * Masks the values of secret fields where a URL carries them under a name that tells nothing. No page
 * can do that: the browser's view of a request, and the page that a form leads to, never saw the field.
 */
export class UrlSecrets {
  private readonly values = new LRUCache<string, true>({
    max: MAX_SECRETS,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });

  remember(value: string): void {
    if (isDistinctive(value)) this.values.set(value, true);
  }

  conceal(entries: Entry[]): Entry[] {
    if (this.values.size === 0) return entries;
    const json = JSON.stringify(entries);
    const masked = json.replace(PARAMETER, (whole, name: string, value: string) =>
      this.values.has(new URLSearchParams(`v=${value}`).get('v') ?? '') ? name + MASK : whole,
    );
    return masked === json ? entries : JSON.parse(masked);
  }
}

import { Concealer } from '@peek/protocol/conceal/concealer';
import { KnownSecrets, withSecret } from '@peek/protocol/conceal/known-secrets';
import { isDistinctive } from '@peek/protocol/redact/mask';
import type { Typed } from '@peek/protocol/typed';
import type { Place } from '../tab-session';
import { TypedWords } from './typed-words';

const SECRETS = 'typed-secrets';
const WORDS = 'typed-words:';

/**
 * What was typed into masked fields. A page forgets it at its next load, and never sees the browser's view of a
 * request. Session storage, which Chrome keeps in memory, carries it across the worker's restarts.
 */
export class TypedMemory {
  private secrets: (Typed & Place)[] = [];
  private readonly words = new Map<string, TypedWords>();
  private readonly concealers = new Map<string, Concealer>();

  async load(): Promise<void> {
    const [session, local] = await Promise.all([
      chrome.storage.session.get(null),
      chrome.storage.local.get(null),
    ]);
    this.secrets = (session[SECRETS] as (Typed & Place)[] | undefined) ?? [];
    for (const key of Object.keys({ ...session, ...local }))
      if (key.startsWith(WORDS))
        this.words.set(
          key.slice(WORDS.length),
          new TypedWords(session[key] as string[] | undefined, local[key] as string | undefined),
        );
  }

  rememberSecret(typed: Typed, { tabId, origin }: Place): void {
    this.secrets = withSecret(this.secrets, { ...typed, tabId, origin });
    this.concealers.clear();
    chrome.storage.session.set({ [SECRETS]: this.secrets }).catch(console.warn);
  }

  isTypingSecret({ tabId }: Place): boolean {
    return this.secrets.some((secret) => secret.tabId === tabId && !secret.done);
  }

  rememberWords({ text, secret, done }: Typed, origin: string): void {
    const words = this.words.get(origin) ?? new TypedWords();
    if (!this.words.has(origin)) this.concealers.clear();
    this.words.set(origin, words);
    const key = WORDS + origin;
    const drafted = words.addDraft(text);
    if (done && !secret && words.addFinished(text))
      chrome.storage.local.set({ [key]: words.savedFilter }).catch(console.warn);
    if (drafted || done) chrome.storage.session.set({ [key]: words.savedDrafts }).catch(console.warn);
  }

  async forgetWords(origin: string): Promise<void> {
    this.words.delete(origin);
    this.concealers.clear();
    await Promise.all([
      chrome.storage.local.remove(WORDS + origin),
      chrome.storage.session.remove(WORDS + origin),
    ]);
  }

  /** A short or ordinary password is followed only through its own tab and site. Elsewhere it is just a word. */
  at({ tabId, origin }: Place): Concealer {
    const key = `${tabId} ${origin}`;
    const known = this.concealers.get(key);
    if (known) return known;
    const texts = this.secrets
      .filter((secret) => secret.tabId === tabId || secret.origin === origin || isDistinctive(secret.text))
      .map(({ text }) => text);
    const concealer = new Concealer(new KnownSecrets(texts), this.words.get(origin)?.conceal);
    this.concealers.set(key, concealer);
    return concealer;
  }
}

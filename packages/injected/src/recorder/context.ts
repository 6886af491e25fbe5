import type { Target } from '@peek/protocol/entries';
import { Outbox } from './outbox';
import { quietly, Scope, type View } from './scope';
import { TypedSecrets } from './typed-secrets';

/** What the recorder's parts tell each other. */
interface Signals {
  /** A window to hook: the recorder's own, or a same-origin frame's. Once for each. */
  view: View;
  /** Where to listen for events: a window, again after `document.open()`, or a shadow root. */
  root: View | ShadowRoot;
  mutations: MutationRecord[];
  /** Something visible happened that is no mutation. */
  changed: undefined;
  /** The page did something unseen. Equal keys mean the same thing again, as in polling. */
  busy: string;
  /** An error was thrown or logged. */
  error: undefined;
  /** The nodes of the page must have their ids now. */
  needDom: undefined;
  /** An edit of this field or editor has ended, with this text. */
  edited: { editor: Element; text: string };
  click: { element: Element; target: Target; ts: number; x: number; y: number };
  /** The document came back from the page cache, as a new load. */
  restore: undefined;
  /** A new session needs this load, dated `ts`. The person began to act at `actedAt`, if at all since. */
  reattach: { ts: number; actedAt: number };
}

/** What the parts of one recorder share. */
export class Context {
  readonly scope = new Scope();
  readonly secrets: TypedSecrets;
  readonly outbox: Outbox;
  maskTyping = false;
  /** An edit is under way. */
  typing = false;
  picking = false;
  agent: string | undefined;
  private readonly flushers: (() => void)[] = [];
  private readonly listeners: { [K in keyof Signals]?: ((value: Signals[K]) => void)[] } = {};

  constructor(send: (entriesJson: string) => void) {
    this.outbox = new Outbox(send);
    this.secrets = new TypedSecrets(send);
  }

  when<K extends keyof Signals>(signal: K, listener: (value: Signals[K]) => void): void {
    const listeners: { [S in K]?: ((value: Signals[S]) => void)[] } = this.listeners;
    listeners[signal] = [...(listeners[signal] ?? []), listener];
  }

  tell<K extends keyof Signals>(
    signal: K,
    ...[value]: Signals[K] extends undefined ? [] : [Signals[K]]
  ): void {
    if (this.scope.ended) return;
    for (const listener of this.listeners[signal] ?? []) quietly(() => listener(value as Signals[K]));
  }

  /** Hears an event once, from wherever in the page it comes, with the element that it really happened to. */
  listen<E extends Event>(type: string, listener: (event: E, element: Element) => void): void {
    const heard = new WeakSet<Event>();
    const hear = (event: E): void => {
      if (heard.has(event) || (this.picking && PRESS.test(type))) return;
      heard.add(event);
      const origin = event.composedPath()[0] as {
        localName?: string;
        document?: Document;
        documentElement?: Element;
      };
      const element = origin.localName ? origin : (origin.document ?? origin).documentElement;
      if (element) listener(event, element as Element);
    };
    this.when('root', (root) => {
      if ('document' in root || STAYS_IN_SHADOW.has(type)) this.scope.on(root, type, hear);
    });
  }

  onFlush(flush: () => void): void {
    this.flushers.push(flush);
  }

  flush(): void {
    for (const flush of this.flushers) quietly(flush);
    this.outbox.send();
  }
}

const PRESS = /(down|up|click|contextmenu)$/;
const STAYS_IN_SHADOW = new Set([
  'change',
  'submit',
  'formdata',
  'reset',
  'scroll',
  'beforetoggle',
  'invalid',
]);

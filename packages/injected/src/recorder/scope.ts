import { addListener } from './natives';

export type View = Window & typeof globalThis;
type Callable = (...args: never[]) => unknown;

/** Runs the recorder's own work so that no fault in it reaches the page. */
export function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The recorder's listeners and hooks, which end together. */
export class Scope {
  private readonly controller = new AbortController();
  private readonly cleanups: (() => void)[] = [];

  get ended(): boolean {
    return this.controller.signal.aborted;
  }

  onEnd(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  end(): void {
    this.controller.abort();
    for (const cleanup of this.cleanups.splice(0).reverse()) quietly(cleanup);
  }

  /** Listens ahead of the page, which so cannot stop the event first. */
  on<E extends Event>(target: EventTarget, type: string, listener: (event: E) => void): void {
    const guarded = (event: Event): void => {
      if (!this.ended) quietly(() => listener(event as E));
    };
    // A signal would keep every socket and shadow root's listener alive for as long as the recorder.
    const signal = 'document' in target ? this.controller.signal : undefined;
    addListener.call(target, type, guarded, { capture: true, passive: true, signal });
  }

  /** Puts `around` between the page and a method. It must call `proceed`, which passes the arguments on as they came. */
  hook<O extends object, K extends keyof O>(
    owner: O,
    key: K,
    around: (proceed: () => unknown, args: unknown[], self: O) => unknown,
  ): void {
    const original = owner[key];
    const hooked = this.proxy(original as Callable, around) as O[K];
    owner[key] = hooked;
    this.restoreOnEnd(owner, (alive) => {
      if (alive[key] === hooked) alive[key] = original;
    });
  }

  /** Tells of each object that the page makes with a constructor. */
  hookConstructor<K extends 'WebSocket' | 'EventSource'>(
    view: View,
    key: K,
    made: (instance: InstanceType<View[K]>) => void,
  ): void {
    const original = view[key];
    const hooked: View[K] = new Proxy(original, {
      construct: (target, args, newTarget) => {
        const instance = Reflect.construct(target, args, newTarget);
        if (!this.ended) quietly(() => made(instance));
        return instance;
      },
    });
    view[key] = hooked;
    // Libraries recognise a socket by `socket.constructor === WebSocket`.
    original.prototype.constructor = hooked;
    this.restoreOnEnd(view, (alive) => {
      if (alive[key] !== hooked) return;
      alive[key] = original;
      original.prototype.constructor = original;
    });
  }

  /** Tells of each write to a property, once it is done. */
  hookSetter<O extends object>(owner: O, key: keyof O, written: (self: O) => void): void {
    const original = Object.getOwnPropertyDescriptor(owner, key)?.set;
    if (!original) return;
    const set = this.proxy<O>(original, (proceed, _, self) => {
      proceed();
      quietly(() => written(self));
    }) as typeof original;
    Object.defineProperty(owner, key, { set });
    this.restoreOnEnd(owner, (alive) => {
      if (Object.getOwnPropertyDescriptor(alive, key)?.set === set)
        Object.defineProperty(alive, key, { set: original });
    });
  }

  /** A proxy keeps the function's name, length and native look. Under a later hook it cannot be removed, so it goes idle. */
  private proxy<O>(
    original: Callable,
    around: (proceed: () => unknown, args: unknown[], self: O) => unknown,
  ): Callable {
    return new Proxy(original, {
      apply: (target, self, args) =>
        this.ended
          ? Reflect.apply(target, self, args)
          : around(() => Reflect.apply(target, self, args), args, self),
    });
  }

  /** The owner holds its own undoing, so that a frame that is gone can be collected. */
  private restoreOnEnd<O extends object>(owner: O, restore: (owner: O) => void): void {
    restorers.set(owner, [...(restorers.get(owner) ?? []), () => restore(owner)]);
    this.onEnd(restoreWeakly(new WeakRef(owner)));
  }
}

const restorers = new WeakMap<object, (() => void)[]>();

function restoreWeakly(reference: WeakRef<object>): () => void {
  return () => {
    const owner = reference.deref();
    if (owner) restorers.get(owner)?.pop()?.();
  };
}

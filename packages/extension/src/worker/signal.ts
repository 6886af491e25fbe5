/** Tells listeners, and those who wait for a condition, that something changed. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Returns the function that stops listening. */
  on(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(value: Value): void {
    for (const listener of [...this.listeners]) listener(value);
  }

  /** Resolves once the condition holds or the time is up. */
  until(condition: () => boolean, timeoutMs?: number): Promise<void> {
    if (condition()) return Promise.resolve();
    return new Promise((resolve) => {
      const finish = (): void => {
        off();
        clearTimeout(timer);
        resolve();
      };
      const off = this.on(() => condition() && finish());
      const timer = timeoutMs === undefined ? undefined : setTimeout(finish, timeoutMs);
    });
  }
}

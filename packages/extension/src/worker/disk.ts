import { openDB } from 'idb';

const STORES = ['outbox', 'sessions', 'documents', 'requests'] as const;

type Store = (typeof STORES)[number];
type Key = string | number;

/** What outlives the worker. Changes are staged, and reach the disk together or not at all. */
export class Disk {
  private readonly db = openDB('peek', 1, {
    upgrade(db) {
      for (const store of STORES) db.createObjectStore(store);
    },
  });
  private staged = new Map<string, { store: Store; key: Key; value: unknown }>();

  /** In the order of their keys. */
  async read<Value>(store: Store): Promise<Value[]> {
    return (await this.db).getAll(store);
  }

  put(store: Store, key: Key, value: unknown): void {
    this.staged.set(`${store} ${key}`, { store, key, value });
  }

  delete(store: Store, key: Key): void {
    this.put(store, key, undefined);
  }

  /** `prepare` stages the last changes, at the instant at which the values are copied. */
  async commit(prepare: () => void): Promise<void> {
    const db = await this.db;
    prepare();
    const changes = this.staged;
    if (changes.size === 0) return;
    this.staged = new Map();
    try {
      const transaction = db.transaction([...STORES], 'readwrite', { durability: 'relaxed' });
      const writes = [...changes.values()].map(({ store, key, value }) =>
        value === undefined
          ? transaction.objectStore(store).delete(key)
          : transaction.objectStore(store).put(value, key),
      );
      await Promise.all([...writes, transaction.done]);
    } catch (error) {
      // On a full disk recording goes on from memory, and the next commit tries these again.
      this.staged = new Map([...changes, ...this.staged]);
      console.warn('The backlog could not be saved.', error);
    }
  }
}

import { openDB } from 'idb';
import { DiskKeys, type Sealed } from './disk-keys';

const STORES = ['outbox', 'sessions', 'documents', 'requests'] as const;

type Store = (typeof STORES)[number];
type Key = string | number;

/** With no `json`, a deletion. */
interface Write {
  store: Store;
  key: Key;
  json: string | undefined;
}

/** What outlives the worker, encrypted. Changes are staged, and reach the disk together or not at all. */
export class Disk {
  private readonly db = openDB('peek', 1, {
    upgrade(db) {
      for (const store of STORES) db.createObjectStore(store);
    },
  });
  private readonly keys = new DiskKeys();
  private staged = new Map<string, { store: Store; key: Key; value: unknown }>();
  private writing: Promise<unknown> = Promise.resolve();
  /** Whether a key may still open something that was deleted, as one of the last worker's may. */
  private holdsDeleted = true;

  /** In the order of their keys. */
  async read<Value>(store: Store): Promise<Value[]> {
    const texts = await Promise.all((await (await this.db).getAll(store)).map((value) => this.open(value)));
    return texts.flatMap((json) => (json === undefined ? [] : [JSON.parse(json)]));
  }

  put(store: Store, key: Key, value: unknown): void {
    this.staged.set(`${store} ${key}`, { store, key, value });
  }

  delete(store: Store, key: Key): void {
    this.put(store, key, undefined);
  }

  /** `prepare` stages the last changes, at the instant at which the values are copied. */
  commit(prepare: () => void): Promise<void> {
    return this.inTurn(async () => {
      prepare();
      const changes = this.staged;
      if (changes.size === 0) return;
      this.staged = new Map();
      const writes = [...changes.values()].map(({ value, ...at }) => ({
        ...at,
        json: JSON.stringify(value),
      }));
      try {
        await this.write(writes, 'relaxed');
        this.holdsDeleted ||= writes.some(({ store, json }) => store === 'outbox' && json === undefined);
      } catch (error) {
        // On a full disk recording goes on from memory, and the next commit tries these again.
        this.staged = new Map([...changes, ...this.staged]);
        console.warn('The backlog could not be saved.', error);
      }
    });
  }

  /** Makes all that has been deleted unreadable: the rest is encrypted afresh, and the earlier keys are destroyed. */
  shred(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.holdsDeleted) return;
      const db = await this.db;
      const writes: Write[] = [];
      for (const store of STORES)
        for (const key of (await db.getAllKeys(store)) as Key[])
          writes.push({ store, key, json: await this.open(await db.get(store, key)) });
      await this.keys.renew();
      await this.write(writes, 'strict');
      await this.keys.destroyEarlier();
      this.holdsDeleted = false;
    });
  }

  private async write(writes: Write[], durability: IDBTransactionDurability): Promise<void> {
    // A transaction ends as soon as anything else is awaited.
    const sealed: (Sealed | undefined)[] = [];
    for (const { json } of writes) sealed.push(json === undefined ? undefined : await this.keys.seal(json));
    const transaction = (await this.db).transaction([...STORES], 'readwrite', { durability });
    const requests = writes.map(({ store, key }, at) =>
      sealed[at]
        ? transaction.objectStore(store).put(sealed[at], key)
        : transaction.objectStore(store).delete(key),
    );
    await Promise.all([...requests, transaction.done]);
  }

  private async open(value: Sealed | object): Promise<string | undefined> {
    // Version 0.1.0 stored its values as they were.
    if (!('keyId' in value)) return JSON.stringify(value);
    return this.keys.open(value).catch((error: unknown) => {
      // A power cut can take a new key with it.
      console.warn('A part of the backlog could not be read.', error);
      return undefined;
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.writing.then(work);
    this.writing = done.catch(() => {});
    return done;
  }
}

import type { StoredItem, StoredState } from '@peek/protocol/stored-state';
import { stringify } from '../natives';

/** What may still be kept. */
export interface Budget {
  chars: number;
  items: number;
}

/** Records may be large, so a store is read in growing batches. */
const FIRST_BATCH = 8;

/** Begins its one read-only transaction before it returns. */
export async function readDatabase(database: IDBDatabase, budget: Budget): Promise<StoredState> {
  const names = [...database.objectStoreNames];
  const transaction = names.length > 0 ? database.transaction(names) : undefined;
  let cut: true | undefined;
  const leaveOut = () => {
    cut = true;
  };

  async function recordsOf(store: IDBObjectStore): Promise<StoredItem[]> {
    const records: StoredItem[] = [];
    for (let count = FIRST_BATCH, after: IDBKeyRange | undefined; ; count *= 4) {
      const [keys, values] = await Promise.all([
        resultOf(store.getAllKeys(after, count)),
        resultOf(store.getAll(after, count)),
      ]);
      for (const [at, key] of keys.entries()) {
        const record = encodeRecord(key, values[at], leaveOut);
        const chars = record ? record.name.length + record.value.length : 0;
        if (chars > budget.chars || budget.items === 0) {
          leaveOut();
          return records;
        }
        if (!record) continue;
        budget.chars -= chars;
        budget.items--;
        records.push(record);
      }
      if (keys.length < count) return records;
      // A store of files is not worth reading to its end.
      if (records.length === 0) return records;
      after = IDBKeyRange.lowerBound(keys.at(-1), true);
    }
  }

  const stores = names.flatMap((name) => transaction?.objectStore(name) ?? []);
  const read = stores.map(async (store) => ({
    name: store.name,
    keyPath: store.keyPath,
    autoIncrement: store.autoIncrement,
    indexes: [...store.indexNames].map((name) => {
      const { keyPath, unique, multiEntry } = store.index(name);
      return { name, keyPath, unique, multiEntry };
    }),
    records: await recordsOf(store),
  }));
  return {
    databases: [{ name: database.name, version: database.version, stores: await Promise.all(read) }],
    cut,
  };
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** What JSON lacks is written as `{$: [type, content]}`. Bytes cannot be masked, so they are left out. */
function encodeRecord(key: IDBValidKey, value: unknown, leaveOut: () => void): StoredItem | undefined {
  function tagged(this: Record<string, unknown>, name: string): unknown {
    const given = this[name];
    if (given instanceof Date) return { $: ['Date', String(given.getTime())] };
    if (given instanceof Map || given instanceof Set) return { $: [given.constructor.name, [...given]] };
    if (typeof given === 'bigint') return { $: ['BigInt', String(given)] };
    if (typeof given === 'number' && !Number.isFinite(given)) return { $: ['Number', String(given)] };
    if (
      !(given instanceof Object) ||
      Array.isArray(given) ||
      Object.getPrototypeOf(given) === Object.prototype
    )
      return given;
    throw new Error('binary');
  }
  try {
    const [name, text] = [stringify(key, tagged), stringify(value, tagged) ?? 'null'];
    if (name.length <= 1_000) return { name, value: text };
  } catch {
    // It holds bytes, or itself.
  }
  leaveOut();
  return undefined;
}

import { MAX_STATE_CHARS, MAX_STATE_ITEMS } from '@peek/protocol/recorder-limits';
import type { StoredItem, StoredState } from '@peek/protocol/stored-state';
import type { Context } from '../context';
import { addListener, now, stringify, whenIdle } from '../natives';
import { quietly } from '../scope';
import { type Budget, readDatabase } from './read-database';

const MAX_DATABASES = 20;

/** Records what the top page found stored. Whoever stores the entries masks them. */
export function recordState(context: Context): void {
  if (window !== window.top) return;
  const pending: { ts: number; state: StoredState }[] = [];
  let read = new Set<string>();
  let budget = newBudget();

  function flush(): void {
    for (const { ts, state } of pending.splice(0))
      context.outbox.add({ kind: 'state', ts, state: context.maskTyping ? { cut: true } : state });
  }

  function add(ts: number, state: StoredState): void {
    if (Object.values(state).every((part) => !part)) return;
    pending.push({ ts, state });
    whenIdle(() => quietly(flush));
  }

  function addDatabase(database: IDBDatabase, ts: number): void {
    if (read.has(database.name) || read.size === MAX_DATABASES) return;
    read.add(database.name);
    readDatabase(database, budget).then(
      (state) => add(ts, state),
      () => add(ts, { databases: [], cut: true }),
    );
  }

  const open = IDBFactory.prototype.open;
  /** A page that is already running opened its databases long ago. */
  async function addOpenDatabases(ts: number): Promise<void> {
    for (const { name } of await indexedDB.databases()) {
      const request = open.call(indexedDB, name ?? '');
      // It was deleted meanwhile, and must not be made again.
      request.onupgradeneeded = () => request.transaction?.abort();
      request.onsuccess = () => {
        quietly(() => addDatabase(request.result, ts));
        request.result.close();
      };
    }
  }

  function begin(ts: number, running: boolean): void {
    [read, budget] = [new Set(), newBudget()];
    quietly(() => add(ts, readWebStorage()));
    if (running) addOpenDatabases(ts).catch(() => {});
  }

  // On the page's own connection, a read is sure to come before its first write.
  context.scope.hook(IDBFactory.prototype, 'open', (proceed) => {
    const request = proceed() as IDBOpenDBRequest;
    addListener.call(request, 'upgradeneeded', (event) => {
      if ((event as IDBVersionChangeEvent).oldVersion === 0) read.add(request.result.name);
    });
    addListener.call(request, 'success', () => quietly(() => addDatabase(request.result, now())));
    return request;
  });
  begin(now(), document.readyState !== 'loading');
  context.onFlush(flush);
  context.when('reattach', ({ ts }) => begin(ts, true));
  context.when('restore', () => begin(now(), true));
}

function newBudget(): Budget {
  return { chars: MAX_STATE_CHARS, items: MAX_STATE_ITEMS };
}

function readWebStorage(): StoredState {
  const budget = newBudget();
  let cut: true | undefined;
  const itemsOf = (storage: Storage): StoredItem[] | undefined => {
    const all = Object.keys(storage).map((name) => ({ name, value: storage.getItem(name) ?? '' }));
    // One large cache must not crowd the settings out.
    const kept = all
      .sort((a, b) => a.value.length - b.value.length || (a.name < b.name ? -1 : 1))
      .filter(({ name, value }) => {
        budget.chars -= name.length + value.length;
        return name.length <= 1_000 && budget.chars >= 0 && budget.items-- > 0;
      });
    if (kept.length < all.length) cut = true;
    return kept.length > 0 ? kept : undefined;
  };
  const entry = history.state === null ? undefined : quietly(() => stringify(history.state));
  return {
    sessionStorage: itemsOf(sessionStorage),
    localStorage: itemsOf(localStorage),
    history: entry && entry.length <= budget.chars ? entry : undefined,
    cut,
  };
}

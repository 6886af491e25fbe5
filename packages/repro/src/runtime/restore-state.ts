import type { Page } from 'playwright-core';

type Items = [name: string, value: string][];
type KeyPath = string | string[];

export interface State {
  local?: Items;
  session?: Items;
  /** `history.state` as JSON. */
  entry?: string;
  databases?: {
    name: string;
    version: number;
    stores: {
      name: string;
      keyPath: KeyPath | null;
      autoIncrement: boolean;
      indexes: { name: string; keyPath: KeyPath; unique: boolean; multiEntry: boolean }[];
      /** Keys and values as JSON, in which `{$: [type, content]}` stands for what JSON lacks. */
      records: Items;
    }[];
  }[];
}

/** Stores what the recorded page began with. What a login has already stored stays. */
export async function restoreState(page: Page, url: string, { session = [], entry, ...shared }: State) {
  const { origin } = new URL(url);
  await page.addInitScript(
    ([own, items, json]) => {
      const [{ type }] = performance.getEntriesByType('navigation') as [PerformanceNavigationTiming];
      if (location.origin !== own || window !== top || history.length > 2 || type !== 'navigate') return;
      for (const [name, value] of items) if (!(name in sessionStorage)) sessionStorage.setItem(name, value);
      if (json) history.replaceState(JSON.parse(json), '');
    },
    [origin, session, entry] as const,
  );
  const blank = await page.context().newPage();
  await blank.route('**', (route) => route.fulfill({ contentType: 'text/html' }));
  await blank.goto(origin);
  await blank.evaluate(async ({ local = [], databases = [] }) => {
    for (const [name, value] of local) if (!(name in localStorage)) localStorage.setItem(name, value);
    const revive = (_name: string, value: { $?: [string, never] } | null) => {
      const [type, content] = Array.isArray(value?.$) ? value.$ : [];
      if (content === undefined) return value;
      if (type === 'Map' || type === 'Set') return type === 'Map' ? new Map(content) : new Set(content);
      if (type === 'Date' || type === 'Number') return type === 'Date' ? new Date(+content) : +content;
      return type === 'BigInt' ? BigInt(content) : value;
    };
    for (const { name, version, stores } of databases) {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = ({ oldVersion }) => {
        for (const { name, indexes, records, ...options } of oldVersion ? [] : stores) {
          const store = request.result.createObjectStore(name, options);
          for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
          // A masked value may break a unique index.
          for (const [key, value] of records)
            store.put(
              JSON.parse(value, revive),
              options.keyPath ? undefined : JSON.parse(key, revive),
            ).onerror = (event) => event.preventDefault();
        }
      };
      await new Promise((done) => {
        request.onsuccess = () => done(request.result.close());
        request.onerror = done;
      });
    }
  }, shared);
  await blank.close();
}

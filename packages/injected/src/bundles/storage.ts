export type Area = 'localStorage' | 'sessionStorage';

export function readStorage(area: Area): [string, string][] {
  const storage = window[area];
  // `Object.entries` would miss an item named like one of Storage's own members, such as `key`.
  const names = Array.from({ length: storage.length }, (_item, at) => storage.key(at) ?? '').sort();
  return names.map((name) => [name, storage.getItem(name) ?? '']);
}

/** A null value removes its item. */
export function writeStorage(area: Area, items: [string, string | null][], replace: boolean): void {
  if (replace) window[area].clear();
  for (const [name, value] of items) {
    if (value === null) window[area].removeItem(name);
    else window[area].setItem(name, value);
  }
}

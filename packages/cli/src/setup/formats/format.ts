export type Settings = Record<string, unknown>;

export const SERVER_NAME = 'peek';

/** One syntax of config file. Edits splice the text, so that every other byte stays as its owner wrote it. */
export interface Format {
  /** Throws an error that names the line. An empty file gives nothing. */
  parse(text: string): unknown;
  /** Whether the servers are a list of entries that each have a `name`, rather than a map. */
  listed: boolean;
  /** Adds peek's entry, which is not there, under `key`, which may not be. */
  add(text: string, key: string, entry: Settings): string;
  /** Removes peek's entry and, with `dropKey`, the `key` that it leaves empty. */
  remove(text: string, key: string, dropKey: boolean): string;
}

export function isSettings(value: unknown): value is Settings {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

import { MASK } from '@peek/protocol/redact/mask';
import type { Row } from '@peek/protocol/rows';
import { shortHash } from '@peek/protocol/short-hash';
import type { PageEnvironment, StoredItem } from '@peek/protocol/stored-state';
import type { Recording } from '@peek/store/recording';
import type { BrowserContextOptions } from 'playwright-core';
import type { State } from '../runtime/restore-state';

export type Emulation = Pick<
  BrowserContextOptions,
  'locale' | 'timezoneId' | 'userAgent' | 'deviceScaleFactor' | 'hasTouch'
>;
export type MediaPreferences = Pick<BrowserContextOptions, 'reducedMotion' | 'forcedColors' | 'contrast'>;

/** What the person's page began with, as far as a run can be given it. */
export interface Start {
  emulation: Emulation;
  media?: MediaPreferences;
  /** Without the items that were masked whole. */
  state?: State;
  /** The names of the items of web storage that were masked, in whole or in part. */
  masked: string[];
  /** Every item that was stored is named. */
  whole: boolean;
  /** Some of the state is masked or left out. */
  incomplete: boolean;
}

export function startOf(recording: Recording, { load, ts }: Row<'load'>, from: number): Start {
  const parts = [...recording.states(load)].map(({ state }) => state);
  const local = parts.flatMap(({ localStorage = [] }) => localStorage);
  const session = parts.flatMap(({ sessionStorage = [] }) => sessionStorage);
  const databases = parts.flatMap((part) => part.databases ?? []);
  const records = databases.flatMap(({ stores }) => stores.flatMap((store) => store.records));
  const isMasked = ({ value }: StoredItem) => value.includes(MASK);
  const kept = (items: StoredItem[]) =>
    items.filter(({ value }) => value !== MASK).map(({ name, value }): [string, string] => [name, value]);
  const some = <T>(list: T[]) => (list.length > 0 ? list : undefined);
  const state = {
    local: some(kept(local)),
    session: some(kept(session)),
    // It belongs to the entry that was loaded, and to no later route.
    entry: from === ts ? parts.find(({ history }) => history && history !== MASK)?.history : undefined,
    databases: some(
      databases.map((database) => ({
        ...database,
        stores: database.stores.map((store) => ({ ...store, records: kept(store.records) })),
      })),
    ),
  };
  const { environment } = recording.last('start', { load }) ?? {};
  return {
    emulation: environment ? emulationOf(environment) : {},
    media: environment && mediaOf(environment),
    state: Object.values(state).some(Boolean) ? state : undefined,
    masked: [...local, ...session].filter(isMasked).map(({ name }) => name),
    whole: environment !== undefined && !parts.some(({ cut }) => cut),
    incomplete: parts.some(({ cut }) => cut) || [...local, ...session, ...records].some(isMasked),
  };
}

/** As the recorder gives them. The run's own recorder looks before session storage is filled. */
export function restoredFingerprints({ state }: Start): string[] {
  return (state?.session ?? []).map(([name]) => `sessionStorage ${shortHash(name)}`);
}

/** A page or an imported file can claim anything, and Chromium refuses what it does not know. */
function emulationOf({ locale, timeZone, userAgent, pixelRatio, touch }: PageEnvironment): Emulation {
  const ifValid = (value: string, check: () => unknown) => {
    try {
      check();
      return value;
    } catch {
      return undefined;
    }
  };
  return {
    locale: ifValid(locale, () => new Intl.Locale(locale)),
    timezoneId: ifValid(timeZone, () => new Intl.DateTimeFormat('en', { timeZone })),
    userAgent: /^[ -~]+$/.test(userAgent) ? userAgent : undefined,
    deviceScaleFactor: pixelRatio === 1 ? undefined : Math.min(Math.round(pixelRatio * 100) / 100 || 1, 4),
    hasTouch: touch || undefined,
  };
}

function mediaOf({
  reducedMotion,
  forcedColors,
  moreContrast,
}: PageEnvironment): MediaPreferences | undefined {
  if (!reducedMotion && !forcedColors && !moreContrast) return undefined;
  return {
    reducedMotion: reducedMotion ? 'reduce' : undefined,
    forcedColors: forcedColors ? 'active' : undefined,
    contrast: moreContrast ? 'more' : undefined,
  };
}

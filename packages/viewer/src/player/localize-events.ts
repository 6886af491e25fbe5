import {
  EventType,
  type eventWithTime,
  IncrementalSource,
  type incrementalData,
  NodeType,
  type serializedNodeWithId,
} from '@rrweb/types';
import type { Assets, Naming, Use } from './assets';
import { NO_FILE } from './rewrite-css';

/** Holds the address of a stylesheet or picture that the recording lacks. */
export const MISSING = 'data-peek-missing';

const FILE_ATTRIBUTES = ['src', 'href', 'xlink:href', 'poster', 'background'];
const USES: Record<string, Use> = { link: 'stylesheet', use: 'sprite' };
const SRCSET_CANDIDATE = /([^\s,]\S*[^\s,])(\s+[\d.]+[wx])?/g;

/** Rewrites events in place, so that every file that they name is a stored one. `base` is the page's address. */
export async function localizeEvents(events: eventWithTime[], assets: Assets, base: string): Promise<void> {
  const jobs: Promise<unknown>[] = [];
  const tags = new Map<number, string>();
  const styleTexts = new Set<number>();
  let naming: Naming = { base, ts: 0 };

  const rewrite = (holder: object, key: string | number, how: (text: string) => Promise<string>): void => {
    const text = Reflect.get(holder, key);
    if (typeof text === 'string') jobs.push(how(text).then((made) => Reflect.set(holder, key, made)));
  };
  const css = (holder: object, key: string | number): void =>
    rewrite(holder, key, (text) => assets.css(text, naming));

  const attributes = (tag: string, values: Record<string, unknown>): void => {
    // A stylesheet that was rewritten no longer has its hash.
    delete values.integrity;
    for (const [key, value] of Object.entries(values)) {
      const name = key.toLowerCase();
      if (name === 'style' && value && typeof value === 'object')
        for (const [property, set] of Object.entries(value))
          Array.isArray(set) ? css(set, 0) : css(value, property);
      else if (name === 'style' || name === '_csstext') css(values, key);
      else if (name === 'srcset') rewrite(values, key, (text) => storedCandidates(text, assets, naming));
      else if (FILE_ATTRIBUTES.includes(name) && tag !== 'a' && tag !== 'script')
        rewrite(values, key, async (url) => {
          const isIcon = tag === 'link' && 'rel' in values && !/stylesheet/i.test(String(values.rel));
          const address = isIcon ? NO_FILE : await assets.addressOf(url, USES[tag] ?? 'file', naming);
          values[MISSING] = address ? null : url;
          return address ?? NO_FILE;
        });
    }
  };
  const node = (recorded: serializedNodeWithId, parent?: number): void => {
    if (recorded.type === NodeType.Element) {
      tags.set(recorded.id, recorded.tagName.toLowerCase());
      attributes(recorded.tagName.toLowerCase(), recorded.attributes);
    } else if (recorded.type === NodeType.Text && tags.get(parent ?? 0) === 'style') {
      styleTexts.add(recorded.id);
      css(recorded, 'textContent');
    }
    if ('childNodes' in recorded) for (const child of recorded.childNodes) node(child, recorded.id);
  };
  const change = (data: incrementalData): void => {
    switch (data.source) {
      case IncrementalSource.Mutation:
        for (const added of data.adds) node(added.node, added.parentId);
        for (const changed of data.attributes) attributes(tags.get(changed.id) ?? '', changed.attributes);
        for (const text of data.texts) if (styleTexts.has(text.id)) css(text, 'value');
        break;
      case IncrementalSource.StyleSheetRule:
        for (const added of data.adds ?? []) css(added, 'rule');
        css(data, 'replace');
        css(data, 'replaceSync');
        break;
      case IncrementalSource.StyleDeclaration:
        if (data.set) css(data.set, 'value');
        break;
      case IncrementalSource.AdoptedStyleSheet:
        for (const { rules } of data.styles ?? []) for (const added of rules) css(added, 'rule');
        break;
      case IncrementalSource.Font:
        if (!data.buffer) css(data, 'fontSource');
    }
  };

  for (const event of events) {
    naming = { base, ts: event.timestamp };
    if (event.type === EventType.FullSnapshot) node(event.data.node);
    if (event.type === EventType.IncrementalSnapshot) change(event.data);
  }
  await Promise.all(jobs);
}

/** Only the candidate that the browser chose was stored, so the others must go. */
async function storedCandidates(srcset: string, assets: Assets, naming: Naming): Promise<string> {
  const stored = await Promise.all(
    [...srcset.matchAll(SRCSET_CANDIDATE)].map(async ([, url = '', size = '']) => {
      const address = await assets.addressOf(url, 'file', naming);
      return address ? [address + size] : [];
    }),
  );
  return stored.flat().join(', ');
}

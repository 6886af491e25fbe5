import { findLacks, type MissingElement } from '@peek/injected/replay/find-lacks';
import { shownNodes } from '@peek/injected/replay/rebuild-document';
import type { LoadPlayer } from './load-player';
import { MISSING } from './localize-events';

export interface Lack {
  what: MissingElement['what'] | 'stylesheet' | 'image' | 'font';
  /** Its address, or a font's name. */
  url?: string;
}

/** What the page on show had that the recording does not hold. */
export function findMissing({ mirror, take, target }: LoadPlayer): Lack[] {
  if (!mirror) return [];
  const nodes = shownNodes(mirror);
  const files = nodes.flatMap((node): Lack[] => {
    const element = node as HTMLImageElement;
    const url = node.nodeType === Node.ELEMENT_NODE && element.getAttribute(MISSING);
    if (!url) return [];
    if (element.matches('link[rel~=stylesheet i]')) return [{ what: 'stylesheet', url }];
    const isShown = element.localName === 'img' && element.checkVisibility();
    return isShown && element.naturalWidth === 0 ? [{ what: 'image', url }] : [];
  });
  const fonts = [...target.fonts].flatMap(({ status, family }): Lack[] =>
    status === 'error' ? [{ what: 'font', url: family }] : [],
  );
  const distinct = new Map([...files, ...fonts].map((lack) => [lack.url, lack]));
  return [...distinct.values(), ...findLacks({ load: take.of.load, mirror, nodes })];
}

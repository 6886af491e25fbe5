import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { denial } from '../consent/denials';
import type { SiteSettings } from '../site-settings';
import type { Place } from '../tab-session';

/** One document of a tab. Its origin comes from Chrome, and a later document in its place is another frame. */
export interface Frame {
  tabId: number;
  documentId: string;
  origin: string;
  url: string;
  parent?: Frame;
}

/** The tab's top document, if that is still on the session's origin. */
export async function topFrame({ tabId, origin }: Place): Promise<Frame> {
  const top = await chrome.webNavigation.getFrame({ tabId, frameId: 0 }).catch(() => null);
  if (!top) throw tabClosed();
  if (webOrigin(top.url) !== origin) throw denial('origin_changed');
  return { tabId, documentId: top.documentId, origin, url: top.url };
}

/** A frame and those below it, parents first. One whose site is off gets no script, so it is left out. */
export async function framesOf(settings: SiteSettings, top: Frame): Promise<Frame[]> {
  const { tabId } = top;
  const all = (await chrome.webNavigation.getAllFrames({ tabId })) ?? [];
  const below = (parent: Frame): Frame[] => [
    parent,
    ...all.flatMap(({ parentDocumentId, documentId, url, errorOccurred, documentLifecycle }) => {
      if (parentDocumentId !== parent.documentId || errorOccurred || documentLifecycle !== 'active')
        return [];
      const origin = url.startsWith('about:') ? parent.origin : webOrigin(url.replace(/^blob:/, ''));
      return settings.isOn(origin) ? below({ tabId, documentId, origin, url, parent }) : [];
    }),
  ];
  return below(top);
}

/** Of every frame that the tab shows, whether its site is on or not. */
export async function originsIn({ tabId }: Place): Promise<string[]> {
  const all = (await chrome.webNavigation.getAllFrames({ tabId })) ?? [];
  const shown = all.filter((frame) => frame.documentLifecycle === 'active' && !frame.errorOccurred);
  return [...new Set(shown.flatMap(({ url }) => webOrigin(url.replace(/^blob:/, '')) ?? []))].sort();
}

export function tabClosed(): PeekError {
  return new PeekError(
    'session_ended',
    "This session's tab is closed, or the session has ended.",
    'Take a live session from list_recent_sessions, or use open_session.',
  );
}

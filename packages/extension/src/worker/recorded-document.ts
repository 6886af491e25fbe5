import { webOrigin } from '@peek/protocol/origins';
import type { Place } from './tab-session';

/** A document that has a relay. Who it is comes from Chrome, and never from a message. */
export interface RecordedDocument extends Place {
  /** Its relay's name. */
  name: string;
  documentId: string;
  top: boolean;
  /** Differs from `origin` in a cross-origin frame. */
  ownOrigin: string;
  connectedAt: number;
  /** The number of the last packet taken from it. */
  seq: number;
  /** The load keys that it has used, which no other document may. */
  loads: string[];
  /** The session that its last packet went to. */
  sessionId?: string;
}

export function documentOf({ name, sender }: chrome.runtime.Port): RecordedDocument | undefined {
  const { tab, url, frameId, documentId } = sender ?? {};
  const top = frameId === 0;
  const ownOrigin = webOrigin(url);
  const origin = top ? ownOrigin : webOrigin(tab?.url);
  if (tab?.id === undefined || !documentId || !ownOrigin || !origin) return undefined;
  return {
    name,
    tabId: tab.id,
    origin,
    ownOrigin,
    documentId,
    top,
    connectedAt: Date.now(),
    seq: 0,
    loads: [],
  };
}

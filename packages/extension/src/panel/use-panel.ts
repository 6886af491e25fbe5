import type { Overview } from '@peek/protocol/overview';
import type { Site } from '@peek/protocol/sites';
import { useEffect } from 'preact/hooks';
import { askWorker } from './ask-worker';
import type { PanelState } from './messages';
import { usePoll } from './use-poll';

const STATE_MS = 500;
const OVERVIEW_MS = 1_000;

export type SetSite = (origin: string, change: Partial<Site>) => Promise<void>;

interface PanelData {
  state: PanelState | undefined;
  overview: Overview | undefined;
  setSite: SetSite;
  refreshOverview(): Promise<void>;
}

/** How things stand for the window's active tab. The store is asked apart, since its host can be down. */
export function usePanel(): PanelData {
  const [state, refresh] = usePoll(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    return askWorker({ type: 'get-state', tabId: tab?.id });
  }, STATE_MS);
  const origin = state?.tab?.origin;
  const sessionId = state?.tab?.session?.id;
  const connected = state?.host.version !== undefined;
  const [stored, refreshOverview] = usePoll(
    async () =>
      connected ? { origin, ...(await askWorker({ type: 'get-overview', origin, sessionId })) } : undefined,
    OVERVIEW_MS,
  );
  useEffect(() => chrome.tabs.onActivated.addListener(refresh), []);
  useEffect(() => void refreshOverview(), [origin, sessionId, connected]);

  return {
    state,
    // An answer can be about the tab that was active before.
    overview: stored && {
      ...stored,
      recordings: stored.origin === origin ? stored.recordings : 0,
      feed: stored.feed.filter((item) => item.sessionId === sessionId),
    },
    setSite: (site, change) => askWorker({ type: 'set-site', origin: site, change }).then(refresh, refresh),
    refreshOverview,
  };
}

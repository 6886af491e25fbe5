import type { Site } from '@peek/protocol/sites';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PanelState, PanelToWorker } from './messages';

const REFRESH_MS = 500;

export type SetSite = (origin: string, change: Partial<Site>) => void;

/** How things stand for the window's active tab, kept current. */
export function useWorker(): { state: PanelState | undefined; setSite: SetSite } {
  const [state, setState] = useState<PanelState>();
  const turn = useRef(0);

  async function ask(message: PanelToWorker): Promise<void> {
    const asked = ++turn.current;
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    // A worker that stops mid-way gives no answer, and the next message starts another.
    const answer = await chrome.runtime
      .sendMessage<PanelToWorker, PanelState>({ ...message, tabId: tab?.id })
      .catch(() => undefined);
    if (answer && asked === turn.current) setState(answer);
  }

  useEffect(() => {
    let timer: number | undefined;
    const refresh = (): Promise<void> => ask({ type: 'get-state' });
    const poll = async (): Promise<void> => {
      await refresh();
      timer = setTimeout(poll, REFRESH_MS);
    };
    poll();
    chrome.tabs.onActivated.addListener(refresh);
    return () => {
      clearTimeout(timer);
      chrome.tabs.onActivated.removeListener(refresh);
    };
  }, []);

  const setSite: SetSite = (origin, change) => {
    setState((now) =>
      now?.tab?.origin === origin
        ? { ...now, tab: { ...now.tab, site: { ...now.tab.site, ...change } } }
        : now,
    );
    ask({ type: 'set-site', origin, change });
  };
  return { state, setSite };
}

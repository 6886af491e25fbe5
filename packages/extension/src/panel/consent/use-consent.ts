import { useEffect, useRef, useState } from 'preact/hooks';
import { CONSENT_PORT, type ConsentState, type ConsentToWorker } from './messages';

const RECONNECT_MS = 200;

export interface Consent {
  state: ConsentState | undefined;
  send(message: ConsentToWorker): void;
}

/** What the user has granted and is being asked, kept current across the worker's restarts. */
export function useConsent(): Consent {
  const [state, setState] = useState<ConsentState>();
  const port = useRef<chrome.runtime.Port>(undefined);

  function connected(): chrome.runtime.Port {
    if (port.current) return port.current;
    port.current = chrome.runtime.connect({ name: CONSENT_PORT });
    port.current.onMessage.addListener(setState);
    port.current.onDisconnect.addListener(() => {
      port.current = undefined;
      setTimeout(connected, RECONNECT_MS);
    });
    return port.current;
  }

  useEffect(() => void connected(), []);
  return { state, send: (message) => connected().postMessage(message) };
}

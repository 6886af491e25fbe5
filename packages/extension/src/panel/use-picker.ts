import type { Target } from '@peek/protocol/entries';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type PanelToPicker, PICKER_PORT, type Picked, type PickerToPanel } from '../picker/messages';
import type { Place } from '../worker/tab-session';
import { askWorker } from './ask-worker';

/** The panel's end of picking an element in a tab. */
export function usePicker(place: Place) {
  const port = useRef<chrome.runtime.Port>(undefined);
  const [picking, setPicking] = useState<{ at?: Target }>();
  const [picked, setPicked] = useState<Picked>();

  function stop(): void {
    port.current?.disconnect();
    port.current = undefined;
    setPicking(undefined);
  }

  async function start(): Promise<void> {
    await askWorker({ type: 'inject-picker', place });
    await chrome.tabs.update(place.tabId, { active: true });
    stop();
    port.current = chrome.tabs.connect(place.tabId, { name: PICKER_PORT });
    port.current.onDisconnect.addListener(() => {
      // Chrome logs an error that nobody has read.
      void chrome.runtime.lastError;
      stop();
    });
    port.current.onMessage.addListener((message: PickerToPanel) => {
      if (message.type === 'ready') setPicking({});
      else if (message.type === 'pointing') setPicking({ at: message.target });
      else stop();
      if (message.type === 'picked') setPicked(message.picked);
    });
  }

  useEffect(() => stop, []);
  const press = (key: string): void => port.current?.postMessage({ key } satisfies PanelToPicker);
  return { picking, picked, start, stop, press };
}

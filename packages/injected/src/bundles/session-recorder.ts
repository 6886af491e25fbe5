import { RECORDER_BINDING } from '@peek/protocol/recorder-binding';
import { startRecorder } from '../recorder/start';

/** The recorder of a headless session. It starts with each document. */

const deliver: (entriesJson: string) => Promise<void> = Reflect.get(globalThis, RECORDER_BINDING);
let delivered = Promise.resolve();

/** The binding makes its promise with the page's `Promise`, which an old app may have replaced by one with no `catch`. */
async function deliverQuietly(entriesJson: string): Promise<void> {
  try {
    await deliver(entriesJson);
  } catch {
    // The page is going away.
  }
}

function send(entriesJson: string): void {
  delivered = deliverQuietly(entriesJson);
}

const recorder = /^(https?|file):$/.test(location.protocol) ? startRecorder({ send }) : undefined;

/** Resolves once all that happened so far is stored. */
export function flush(): Promise<void> {
  recorder?.flush();
  return delivered;
}

export function setAgent(name: string | undefined): void {
  recorder?.setAgent(name);
}

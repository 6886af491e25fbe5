import { RECORDER_BINDING } from '@peek/protocol/recorder-binding';
import { startRecorder } from '../recorder/start';

/** The recorder of a headless session. It starts with each document. */

const deliver: (entriesJson: string) => Promise<void> = Reflect.get(globalThis, RECORDER_BINDING);
let delivered = Promise.resolve();

function send(entriesJson: string): void {
  delivered = deliver(entriesJson).catch(() => {});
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

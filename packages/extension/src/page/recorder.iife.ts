import { startRecorder } from '@peek/injected/recorder/start';
import { markUnrecordedTyping } from '@peek/injected/unrecorded-typing';
import { MASK_TYPING } from './mask-flag';
import { emit, listen } from './page-events';

let maskTyping = MASK_TYPING in globalThis;
Reflect.deleteProperty(globalThis, MASK_TYPING);

if (!emit('probe')) record();

function record(): void {
  emit('started');
  const stopped = new AbortController();
  // Chrome does not say which of two worlds gets its script first.
  const unheard: string[] = [];
  const handOver = (): void => {
    while (unheard[0] !== undefined && emit('entries', unheard[0])) unheard.shift();
  };
  const start = () =>
    startRecorder({
      maskTyping,
      send(entriesJson) {
        unheard.push(entriesJson);
        handOver();
      },
    });
  let recorder = start();

  const flush = (): void => {
    recorder.flush();
    handOver();
  };
  const restart = (): void => {
    recorder.stop();
    recorder = start();
  };
  const stop = (): void => {
    recorder.stop();
    stopped.abort();
    const resumed = new AbortController();
    markUnrecordedTyping(resumed.signal);
    listen('started', () => resumed.abort(), resumed.signal);
  };
  const setMaskTyping = (on: unknown): void => {
    maskTyping = on === 'true';
    recorder.setMaskTyping(maskTyping);
  };
  listen('mask-typing', setMaskTyping, stopped.signal);
  listen('picking', (on) => recorder.setPicking(on === 'true'), stopped.signal);
  listen('probe', () => {}, stopped.signal);
  listen('flush', flush, stopped.signal);
  listen('restart', restart, stopped.signal);
  listen('expire', () => recorder.expire(), stopped.signal);
  listen('reattach', (from) => recorder.reattach(Number(from)), stopped.signal);
  listen('stop', stop, stopped.signal);
}

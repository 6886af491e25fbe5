import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** For a server, which runs all day. V8 would let its garbage grow to several times what is in use. */
export function keepHeapSmall(): void {
  setFlagsFromString('--optimize-for-size');
}

/** V8's default. Each screenshot costs a small heap a full collection, to save little beside the browser's own memory. */
export function letHeapGrow(): void {
  setFlagsFromString('--no-optimize-for-size');
}

/** After work that leaves hundreds of megabytes behind, which V8 would keep until the heap next fills. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  setImmediate(() => collect()).unref();
}

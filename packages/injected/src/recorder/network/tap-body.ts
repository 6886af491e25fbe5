import { quietly, type View } from '../scope';

interface Tap {
  chunk?(bytes: Uint8Array): void;
  end?(): void;
  cancel(): void;
}

/**
 * Watches the page read `response.body`. Unlike a clone, this reads nothing ahead of the page, and
 * lets its `cancel()` close the connection.
 */
export function tapBody(view: View, response: Response, tap: Tap): void {
  const source = (): ReadableStream<Uint8Array<ArrayBuffer>> =>
    Reflect.get(view.Response.prototype, 'body', response) as ReadableStream;
  let reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>> | undefined;
  let tapped: ReadableStream | undefined;

  const create = (): ReadableStream =>
    new view.ReadableStream({
      type: 'bytes',
      async pull(controller) {
        reader ??= source().getReader();
        const { done, value } = await reader.read();
        if (done) {
          quietly(() => tap.end?.());
          controller.close();
          controller.byobRequest?.respond(0);
          return;
        }
        quietly(() => tap.chunk?.(value));
        controller.enqueue(value);
      },
      cancel(reason) {
        quietly(tap.cancel);
        return (reader ?? source()).cancel(reason);
      },
    });

  Object.defineProperty(response, 'body', {
    configurable: true,
    get() {
      tapped ??= create();
      return tapped;
    },
  });
}

import type { Page } from 'playwright-core';

export interface RecordedStream {
  /** Otherwise it is an `EventSource`. */
  socket: boolean;
  path: string;
  /** Each came after a step, a pause and, if it is an answer, the message `asked`. */
  messages: { step: number; ms: number; asked?: string; event?: string; data: string }[];
}

/** Stands in for the servers of sockets and event streams. The result sends what came after a step. */
export async function replayStreams(page: Page, streams: RecordedStream[]) {
  type Line = { heard: string[]; send(data: string, event?: string): unknown };
  const lines = new Map<RecordedStream, Line>();
  const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));
  const soon = async <T>(find: () => T) => {
    for (let waits = 0; !find() && waits < 60; waits++) await pause(50);
    return find();
  };
  const connect = (url: string, line: Line) => {
    const fitting = streams.filter(({ path }) => path === new URL(url).pathname);
    const stream = fitting.find((each) => !lines.has(each)) ?? fitting.at(-1);
    if (stream) lines.set(stream, line);
  };

  await page.routeWebSocket(/./, (socket) => {
    const heard: string[] = [];
    socket.onMessage((message) => heard.push(String(message)));
    connect(socket.url(), { heard, send: (data) => socket.send(data) });
  });
  await page.addInitScript(() => {
    const sources: EventSource[] = [];
    Reflect.set(window, 'peekSources', sources);
    window.EventSource = class extends EventSource {
      constructor(url: string | URL, init?: EventSourceInit) {
        super(url, init);
        sources.push(this);
      }
    };
  });
  await page.route(/./, (route, request) => {
    if (request.resourceType() !== 'eventsource') return route.fallback();
    const dispatch = (data?: string, event = 'message') =>
      request.frame().evaluate(
        ([url, type, text]) => {
          const sources: EventSource[] = Reflect.get(window, 'peekSources');
          const source = sources.findLast((each) => each.url === url && each.readyState !== 2);
          source?.dispatchEvent(new MessageEvent(`${type}`, { data: text }));
        },
        [request.url(), event, data],
      );
    // The request is left open.
    return dispatch(undefined, 'open').then(
      () => connect(request.url(), { heard: [], send: dispatch }),
      () => {},
    );
  });

  const wordsOf = (text: string) => text.match(/[\w-]+/g) ?? [];
  const shapeOf = (text: string) => text.replace(/[\w-]*\d[\w-]*|[\w-]{16,}/g, '0');
  /** The ids that the page made up, by those of the recording. */
  const ids = new Map<string, string>();
  async function play(stream: RecordedStream, step: number) {
    for (const { ms, asked, event, data } of stream.messages.filter((each) => each.step === step)) {
      const line = await soon(() => lines.get(stream));
      if (!line) return;
      if (asked !== undefined) {
        const question = await soon(() => line.heard.find((text) => shapeOf(text) === shapeOf(asked)));
        if (question === undefined) continue;
        line.heard.splice(line.heard.indexOf(question), 1);
        const words = wordsOf(question);
        for (const [at, word] of wordsOf(asked).entries())
          if (word.length > 5) ids.set(word, words[at] ?? word);
      }
      await pause(ms);
      await line.send(
        data.replace(/[\w-]+/g, (word) => ids.get(word) ?? word),
        event,
      );
    }
  }
  return (step: number) => Promise.allSettled(streams.map((stream) => play(stream, step)));
}

import type { addListener } from '../natives';
import { quietly, type Scope, type View } from '../scope';
import { describeBody } from './bodies';
import type { Exchange, Traffic } from './traffic';

const ABNORMAL_CLOSURE = 1006;

export function hookWebSocket(view: View, scope: Scope, traffic: Traffic): void {
  const exchanges = new WeakMap<WebSocket, Exchange>();

  scope.hook(view.WebSocket.prototype, 'send', (proceed, [data], socket) => {
    proceed();
    quietly(() => exchanges.get(socket)?.message('sent', describeBody(data) ?? {}));
  });
  scope.hookConstructor(view, 'WebSocket', (socket) => {
    const exchange = traffic.begin('websocket', 'GET', socket.url);
    if (!exchange) return;
    exchanges.set(socket, exchange);
    scope.on(socket, 'open', () => exchange.update({ status: 101 }));
    scope.on(socket, 'message', ({ data }: MessageEvent) =>
      exchange.message('received', describeBody(data) ?? {}),
    );
    scope.on(socket, 'close', ({ code }: CloseEvent) =>
      exchange.finish({
        failure: code === ABNORMAL_CLOSURE ? 'the connection failed or was lost' : undefined,
      }),
    );
  });
}

export function hookEventSource(view: View, scope: Scope, traffic: Traffic): void {
  const { prototype } = view.EventSource;
  const subscribers = new WeakMap<EventSource, (type: string) => void>();

  // Named events reach only those who ask for them by name, so we ask for what the page asks for.
  Object.defineProperty(prototype, 'addEventListener', {
    configurable: true,
    writable: true,
    value(this: EventSource, ...args: Parameters<typeof addListener>) {
      quietly(() => subscribers.get(this)?.(args[0]));
      return view.EventTarget.prototype.addEventListener.apply(this, args);
    },
  });
  scope.hookConstructor(view, 'EventSource', (source) => {
    const exchange = traffic.begin('eventsource', 'GET', source.url);
    if (!exchange) return;
    const types = new Set<string>();
    const subscribe = (type: string): void => {
      if (types.has(type)) return;
      types.add(type);
      scope.on(source, type, ({ data }: MessageEvent) => {
        const body = describeBody(data);
        if (body) exchange.message('received', body, type === 'message' ? undefined : type);
      });
    };
    subscribers.set(source, subscribe);
    subscribe('message');
    scope.on(source, 'open', () => exchange.update({ status: 200 }));
  });
}

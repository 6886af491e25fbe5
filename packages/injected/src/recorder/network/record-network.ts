import type { Context } from '../context';
import { quietly } from '../scope';
import { describeBody } from './bodies';
import { hookFetch } from './hook-fetch';
import { hookEventSource, hookWebSocket } from './hook-sockets';
import { hookXhr } from './hook-xhr';
import { recordFormPosts } from './record-form-posts';
import { Traffic } from './traffic';

/** Records the page's own view of its requests, which has the bodies that the browser's view lacks. */
export function recordNetwork(context: Context): void {
  const { scope } = context;
  const traffic = new Traffic(context);
  recordFormPosts(context, traffic);
  context.when('view', (view) => {
    for (const hook of [hookFetch, hookXhr, hookWebSocket, hookEventSource]) hook(view, scope, traffic);
    scope.hook(view.Navigator.prototype, 'sendBeacon', (proceed, [url, data]) => {
      quietly(() => {
        const { href } = new URL(String(url), view.document.baseURI);
        traffic.begin('ping', 'POST', href, { requestBody: describeBody(data) });
      });
      return proceed();
    });
  });
}

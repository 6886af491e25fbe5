import type { EntryOf } from '@peek/protocol/entries';
import { redactText } from '@peek/protocol/redact/text';
import { redactUrl } from '@peek/protocol/redact/url';
import { clip } from '@peek/protocol/text';
import { isPrivate } from '../privacy';
import type { Context } from './context';
import { quietly } from './scope';

const MAX_URL_CHARS = 8_192;
const MAX_TITLE_CHARS = 1_000;

export function recordedUrl(url: string): string {
  return clip(redactUrl(url), MAX_URL_CHARS);
}

/** Records the load, its routes and titles, and its leaving and coming back. */
export function recordNavigation(context: Context): void {
  const { outbox, scope } = context;
  let href = location.href;
  let title = '';
  let userNavigates = false;

  function addLoad(how: EntryOf<'load'>['how'], ts?: number): void {
    outbox.add({
      kind: 'load',
      ts,
      url: recordedUrl(location.href),
      top: window === window.top,
      how,
      viewport: { width: innerWidth, height: innerHeight },
      colorScheme: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
      // The worker knows more of a navigation. Recording begins in an open page when its site is turned on.
      unprompted: how === 'attach' ? document.hidden || ts !== undefined : document.hidden || undefined,
    });
  }

  function checkRoute(how: EntryOf<'route'>['how'], by?: number): void {
    if (location.href === href && how === 'replace') return;
    href = location.href;
    outbox.add({ kind: 'route', url: recordedUrl(href), how, by, unprompted: !userNavigates });
    userNavigates = false;
    context.tell('changed');
  }

  function checkTitle(): void {
    if (document.title === title) return;
    title = document.title;
    const element = document.querySelector('title');
    if (element && isPrivate(element)) return;
    outbox.add({ kind: 'title', title: clip(redactText(context.secrets.conceal(title)), MAX_TITLE_CHARS) });
  }

  addLoad(howLoaded());
  // One event covers pushState, replaceState, hash links and the back button, with no hook.
  quietly(() =>
    scope.on(
      navigation,
      'currententrychange',
      ({ navigationType, from }: NavigationCurrentEntryChangeEvent) => {
        if (navigationType !== 'traverse') return checkRoute(navigationType === 'push' ? 'push' : 'replace');
        checkRoute('traverse', (navigation.currentEntry?.index ?? from.index) - from.index || undefined);
      },
    ),
  );
  quietly(() =>
    scope.on(navigation, 'navigate', ({ userInitiated }: NavigateEvent) => {
      userNavigates = userInitiated;
    }),
  );
  // A file has no such event, and a page that was already open may have taken the name `navigation`.
  context.when('mutations', () => checkRoute('replace'));
  context.when('mutations', checkTitle);
  scope.on(window, 'DOMContentLoaded', checkTitle);
  context.onFlush(checkTitle);
  checkTitle();
  context.when('reattach', ({ ts }) => {
    addLoad('attach', ts);
    title = '';
    checkTitle();
  });

  scope.on(window, 'visibilitychange', () => context.flush());
  scope.on(window, 'pagehide', () => {
    context.flush();
    outbox.urgent = true;
  });
  scope.on(window, 'pageshow', ({ persisted }: PageTransitionEvent) => {
    outbox.urgent = false;
    if (!persisted) return;
    outbox.beginLoad();
    addLoad('restore');
    title = '';
    checkTitle();
    context.tell('restore');
  });
}

function howLoaded(): EntryOf<'load'>['how'] {
  if (document.readyState !== 'loading') return 'attach';
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'reload' || entry?.type === 'back_forward' ? entry.type : 'navigate';
}

import { redactUrl } from '@peek/protocol/redact/url';
import { shortHash } from '@peek/protocol/short-hash';
import type { PageEnvironment } from '@peek/protocol/stored-state';
import type { Context } from './context';
import { now, whenIdle } from './natives';
import { quietly } from './scope';

const MAX_NAMES = 100;
const MAX_SCRIPTS = 30;
const MAX_CODE_CHARS = 200_000;
const HANDLERS = ['onclick', 'onchange', 'oninput', 'onsubmit', 'onkeydown'];
/** Nonces, request ids and times, which a server writes anew into each page. */
const GENERATED = /(?<![\w-])(?=[\w-]{0,64}\d)[\w-]{8,}/g;

/** Records the settings that the top page began with, and fingerprints of its stored state and its code. */
export function recordStart(context: Context): void {
  if (window !== window.top) return;
  let pending: { ts: number; state: string[] } | undefined = { ts: now(), state: readState() };

  function add(): void {
    if (!pending || document.readyState === 'loading') return;
    const start = pending;
    pending = undefined;
    context.outbox.add({ kind: 'start', ...start, ...readCode(), environment: quietly(readEnvironment) });
  }
  context.scope.on(window, 'load', () => whenIdle(() => quietly(add)));
  context.onFlush(add);
  // A rerun of the next session begins with the page as it is now.
  context.when('reattach', ({ ts }) => {
    pending = { ts, state: readState() };
    whenIdle(() => quietly(add));
  });
}

function readEnvironment(): PageEnvironment {
  const prefers = (query: string) => matchMedia(`(${query})`).matches;
  // The first formatter of a page takes many milliseconds to make.
  const { Temporal } = globalThis as { Temporal?: { Now: { timeZoneId(): string } } };
  return {
    timeZone: Temporal?.Now.timeZoneId() ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    locale: navigator.language,
    userAgent: navigator.userAgent.slice(0, 1_000),
    pixelRatio: devicePixelRatio,
    touch: navigator.maxTouchPoints > 0,
    reducedMotion: prefers('prefers-reduced-motion: reduce'),
    forcedColors: prefers('forced-colors: active'),
    moreContrast: prefers('prefers-contrast: more'),
  };
}

function readState(): string[] {
  const state = [
    ...fingerprints('localStorage', () => Object.keys(localStorage)),
    ...fingerprints('sessionStorage', () => Object.keys(sessionStorage)),
    ...fingerprints('cookie', () => document.cookie.split('; ').map((pair) => pair.split('=', 1)[0])),
    ...fingerprints('language', () => [navigator.language.slice(0, 2)]),
    ...fingerprints('timeZone', () => [String(new Date().getTimezoneOffset())]),
  ];
  // Asked for before the page's first script can make one.
  quietly(() =>
    indexedDB.databases().then(
      (all) => state.push(...fingerprints('IndexedDB', () => all.map(({ name }) => name))),
      () => {},
    ),
  );
  return state;
}

function fingerprints(kind: string, names: () => (string | undefined)[]): string[] {
  return (quietly(names) ?? [])
    .slice(0, MAX_NAMES)
    .flatMap((name) => (name ? `${kind} ${shortHash(name)}` : []));
}

function readCode(): { code: string; sizes: Record<string, number> } {
  const scripts = [...document.scripts];
  const inline = scripts.filter(({ src, type }) => !src && !/json|template/.test(type));
  const own = scripts.filter(({ src }) => src.startsWith(`${location.origin}/`)).slice(0, MAX_SCRIPTS);
  const handlers = [...document.querySelectorAll(HANDLERS.map((name) => `[${name}]`).join())].flatMap(
    (element) =>
      // Each row of a list has the same handler, with its own id.
      HANDLERS.map((name) => element.getAttribute(name)?.replace(/\(\d+\)/g, '()')),
  );
  const text = [...inline.map((script) => script.text), ...new Set(handlers)].join('\n');
  const timings = [
    ...performance.getEntriesByType('navigation'),
    ...own.flatMap(({ src }) => performance.getEntriesByName(src)),
  ] as PerformanceResourceTiming[];
  return {
    code: shortHash(text.slice(0, MAX_CODE_CHARS).replace(GENERATED, '')),
    sizes: Object.fromEntries(
      timings
        .filter(({ decodedBodySize }) => decodedBodySize > 0)
        .map(({ name, decodedBodySize }) => [
          new URL(redactUrl(name)).pathname.slice(0, 1_000),
          decodedBodySize,
        ]),
    ),
  };
}

import { MASK } from '@peek/protocol/redact/mask';
import { LOGIN_NAME, redactStored } from '@peek/protocol/redact/storage';
import { redactUrl } from '@peek/protocol/redact/url';
import { clip } from '@peek/protocol/text';
import type { Cookie } from 'playwright-core';
import { AREAS, type PageState } from './page-state';

/** State as replies give it, with whatever looks like a secret masked. */

const MAX_VALUE_CHARS = 1_000;

export function showState(state: PageState) {
  const [localStorage, sessionStorage] = AREAS.map((area) =>
    state[area].map(([name, value]) => ({ name, value: shownValue(name, value) })),
  );
  return { url: redactUrl(state.url), cookies: state.cookies.map(showCookie), localStorage, sessionStorage };
}

/** Compared before masking, so a secret that changed is known to have. */
export function diffStates(before: PageState, after: PageState) {
  const [was, is] = [itemsOf(before), itemsOf(after)];
  return [...new Map([...was, ...is])]
    .filter(([key]) => was.get(key)?.value !== is.get(key)?.value)
    .map(([key, { area, name }]) => ({
      area,
      name,
      change: was.has(key) ? (is.has(key) ? 'changed' : 'removed') : 'added',
      before: was.get(key)?.shown,
      after: is.get(key)?.shown,
    }));
}

function itemsOf(state: PageState) {
  const items = [
    { area: 'url', name: undefined, scope: '', value: state.url, shown: redactUrl(state.url) },
    ...state.cookies.map((cookie) => {
      const { name, value, domain, path } = cookie;
      return { area: 'cookies', name, scope: domain + path, value, shown: showCookie(cookie).value };
    }),
    ...AREAS.flatMap((area) =>
      state[area].map(([name, value]) => ({ area, name, scope: '', value, shown: shownValue(name, value) })),
    ),
  ];
  return new Map(items.map((item) => [JSON.stringify([item.area, item.scope, item.name]), item]));
}

function showCookie({ name, value, domain, path, expires, httpOnly, secure, sameSite }: Cookie) {
  return {
    name,
    // The server hides such a cookie even from its own page.
    value: httpOnly ? MASK : shownValue(name, value),
    domain,
    path,
    expires: expires > 0 ? Math.round(expires) : undefined,
    httpOnly: httpOnly || undefined,
    secure: secure || undefined,
    sameSite,
  };
}

function shownValue(name: string, value: string): string {
  // No run depends on what is shown here, so a value need not look issued to be hidden.
  if (LOGIN_NAME.test(name) && !/^\s*[[{]|^(true|false|\d?)$/.test(value)) return MASK;
  return clip(redactStored(name, value), MAX_VALUE_CHARS);
}

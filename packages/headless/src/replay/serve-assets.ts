import { REPLAY_POLICY } from '@peek/injected/replay/policy';
import type { Recording } from '@peek/store/recording';
import type { Route } from 'playwright-core';
import type { Lack } from '../page-view';

/** Answers a replay's requests from its recording: first a blank page, then stored assets. The rest go into `lacks`. */
export function serveAssets(
  recording: Recording,
  ts: number,
  lacks: Lack[],
): (route: Route) => Promise<void> {
  let opened = false;
  return (route) => {
    const request = route.request();
    if (request.isNavigationRequest()) {
      // A 204 leaves the page where it is.
      if (opened) return route.fulfill({ status: 204 });
      opened = true;
      return route.fulfill({
        contentType: 'text/html; charset=utf-8',
        headers: { 'content-security-policy': REPLAY_POLICY, 'x-dns-prefetch-control': 'off' },
        body: '<!doctype html>',
      });
    }
    const url = request.url();
    const asset = recording.asset(url, ts);
    if (asset?.content)
      return route.fulfill({
        body: asset.content,
        contentType: asset.contentType ?? undefined,
        headers: {
          'access-control-allow-origin': request.headers().origin ?? '*',
          'access-control-allow-credentials': 'true',
          'cache-control': 'no-store',
        },
      });
    const what = request.resourceType();
    const isAsset = what === 'stylesheet' || what === 'image' || what === 'font';
    if (isAsset && !failedLive(recording, url) && !lacks.some((lack) => lack.url === url))
      lacks.push({ what, url });
    return route.abort();
  };
}

/** What the page itself could not load is rightly absent from its replay. */
function failedLive(recording: Recording, url: string): boolean {
  return recording
    .rows('request', { problemsOnly: true, text: url, newestFirst: true, limit: 20 })
    .some((request) => request.url === url);
}

import type { Recording } from '@peek/store/recording';
import type { Route } from 'playwright-core';
import type { Lack } from '../page-view';

/** Answers a replay's requests with the assets of its recording. The rest go into `lacks`. */
export function serveAssets(
  recording: Recording,
  ts: number,
  lacks: Lack[],
): (route: Route) => Promise<void> {
  return (route) => {
    const request = route.request();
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

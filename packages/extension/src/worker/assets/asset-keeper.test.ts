import { expect, onTestFinished, test, vi } from 'vitest';
import { AssetKeeper } from './asset-keeper';

test('a file that the page reports before the network does is fetched only if it proves to be an image', async () => {
  const fetched = [];
  vi.stubGlobal('fetch', async (url) => {
    fetched.push(String(url));
    return new Response('', { status: 404 });
  });
  onTestFinished(() => vi.unstubAllGlobals());
  const session = { id: 'tab', tabId: 1 };
  const keeper = new AssetKeeper({ open: () => [session], backlog: 0, append() {} }, {});
  for (const [path, type] of [
    ['logout', 'application/json'],
    ['logo', 'image/png'],
  ]) {
    const url = `http://localhost:3000/${path}`;
    const load = { url, ts: 1, type: 'image', redirectedFrom: [], repeatable: true };
    keeper.browserAsked(url, 'image');
    keeper.pageLoaded(session, [{ url, ts: 1, use: 'image', loaded: true }]);
    keeper.browserLoaded(session, { ...load, headers: { 'content-type': type } });
  }
  await keeper.settled(undefined, 30_000);
  expect([...new Set(fetched)]).toEqual(['http://localhost:3000/logo']);
});

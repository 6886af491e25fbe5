import { expect, test } from 'vitest';
import { RequestPlaces } from './request-places';

test("a page's requests are its own before it shows, and a frame's never are", () => {
  const [app, off] = ['http://localhost:3000', 'https://off.example'];
  const isApp = (origin) => origin === app;
  const places = new RequestPlaces({ records: isApp });
  const top = { tabId: 1, frameId: 0, parentFrameId: -1, type: 'main_frame' };
  const early = { ...top, frameId: -1, type: 'image', url: `${app}/logo.png`, initiator: app };
  places.setTop(1, off);
  expect(places.of(early)).toBeUndefined();
  places.of({ ...top, url: app });
  expect(places.of(early)).toEqual({ tabId: 1, origin: app });
  expect(places.of({ ...early, frameId: 7, parentFrameId: 0 })).toBeUndefined();
});

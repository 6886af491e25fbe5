import { expect, test } from 'vitest';
import { staticTypeOf } from './assets';

test.each([
  ['/a', 'Text/CSS; charset=utf-8', 'stylesheet'],
  ['/a.css', 'image/png', 'image'],
  ['/a', 'application/x-font-woff', 'font'],
  ['/a.WOFF2?v=4', 'text/plain', 'font'],
  ['/upload/7', 'application/octet-stream', 'image'],
  ['/api/me.png', 'application/json', undefined],
  ['/logout', 'text/html', undefined],
  ['/notes', 'text/plain', undefined],
])('%s as %s, loaded by an <img>, is %s', (path, contentType, type) => {
  expect(staticTypeOf(`http://localhost${path}`, contentType, 'image')).toBe(type);
});

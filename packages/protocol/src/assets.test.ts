import { expect, test } from 'vitest';
import { filesNamedBy, staticTypeOf } from './assets';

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

test('a stylesheet names its imports and its files, but not those in comments or data: URLs', () => {
  const css = `@import"a.css"; @IMPORT url( '../b.css' ) print; /* @import "c.css"; */ p { mask: url(d.svg), url(data:,x) }`;
  expect(filesNamedBy(css, 'http://cdn/css/main.css')).toEqual([
    { url: 'http://cdn/css/a.css', imported: true },
    { url: 'http://cdn/b.css', imported: true },
    { url: 'http://cdn/css/d.svg', imported: false },
  ]);
});

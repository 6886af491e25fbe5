import { expect, test } from 'vitest';
import { rewriteCss } from './rewrite-css';

const rewrite = (css) =>
  rewriteCss(css, async (url, imported) => {
    if (url.startsWith('data:')) return url;
    return url === 'gone.png' ? undefined : `${imported ? 'sheet' : 'file'}:${url}`;
  });

test.each([
  ['a{background:url(a.png),URL( "b c.png" )}', 'a{background:url("file:a.png"),URL( "file:b c.png" )}'],
  ['@import "a.css" print;@import url(b.css);', '@import "sheet:a.css" print;@import url("sheet:b.css");'],
  ["@import url('a.css');", '@import url("sheet:a.css");'],
  ['a{background:url(gone.png)}', 'a{background:url("data:,")}'],
  ['a:hover,b:not(:focus-visible){}', 'a[data-peek-hover],b:not([data-peek-focus-visible]){}'],
])('%s', async (css, expected) => {
  expect(await rewrite(css)).toBe(expected);
});

test.each([
  '@media (hover:hover) and (any-hover:hover){.md\\:hover\\:red{}}',
  `a{content:"a.png";mask:url('data:image/svg+xml,<style>a:hover{}</style><a b="c"/>')}`,
  '@namespace svg url(http://www.w3.org/2000/svg);',
])('%s stays as it is', async (css) => {
  expect(await rewrite(css)).toBe(css);
});

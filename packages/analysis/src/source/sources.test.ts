import { isLibrary, sourcePath } from '@peek/protocol/source-path';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { loadEntry, ORIGIN, recorded } from '../../../../e2e/fixtures/recorded';
import { functionFinder } from './function-name';
import { Sources } from './sources';

const SOURCE =
  'export const filler = 1;\nfunction totalOf(cart) {\n  return cart.lines.length;\n}\nglobalThis.a = globalThis.b = totalOf;\n';

function read(
  { script = (code) => code, map = (json) => json, column = 0, ...options } = {},
  source = SOURCE,
) {
  const built = transformSync(source, {
    minify: true,
    format: 'iife',
    sourcemap: 'external',
    sourcefile: 'webpack://shop/./src/cart.js',
    ...options,
  });
  const asset = (path, text) => ({
    kind: 'asset',
    ts: 1,
    url: ORIGIN + path,
    type: 'script',
    base64: Buffer.from(text).toString('base64'),
  });
  const files = [
    asset('/app.js', script(`${built.code}//# sourceMapping${'URL'}=app.js.map`)),
    asset('/app.js.map', map(built.map)),
  ];
  const name = /function (\w+)\(\w+\){return \w+\.lines/.exec(built.code)[1];
  const stack = `TypeError\n    at ${name} (${ORIGIN}/app.js:1:${column || built.code.indexOf('lines') + 1})`;
  return new Sources(recorded([loadEntry(1), ...files], { id: crypto.randomUUID() })).readStack(stack, 2, 5);
}

const original = [expect.objectContaining({ file: 'src/cart.js', line: 3, function: 'totalOf' })];

test('a byte order mark, CRLF and an index map change nothing', () => {
  const clean = read();
  expect(clean).toMatchObject({ frames: original, code: expect.stringContaining('> 3 |   return cart') });
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`;
  expect(read({ script: saved, map: saved }, saved(SOURCE))).toEqual(clean);
  expect(
    read({ map: (json) => `{"version":3,"sections":[{"offset":{"line":0,"column":0},"map":${json}}]}` }),
  ).toEqual(clean);
});

test('a map without source text still gives the place and the name', () => {
  expect(read({ sourcesContent: false })).toMatchObject({
    frames: original,
    codeNote: expect.stringContaining('no source text'),
  });
});

test('with no usable map, a minified line is cut around the place', () => {
  const { frames, code, codeNote } = read({
    map: () => '<!doctype html>',
    footer: '',
    script: (code) => code.replace('\n', `${';x()'.repeat(9_000)}\n`),
  });
  expect(frames).toMatchObject([{ file: `${ORIGIN}/app.js`, line: 1 }]);
  expect(code).toMatch(/^> 1 \| .{0,170}\.lines.{0,170}…$/);
  expect(codeNote).toContain('not stored');
});

test('shows no source for a stack that cannot come from the stored script', () => {
  expect(read({ column: 99_999 })).toMatchObject({
    code: undefined,
    codeNote: expect.stringContaining('not the one that ran'),
  });
});

test('a frame that React brought from the server is named as such', () => {
  const stack = 'Error\n    at save (about://React/Server/file:///app/.next/server/page.js?3:27:11)';
  expect(new Sources(recorded([loadEntry(1)])).readStack(stack, 2, 5)).toMatchObject({
    frames: [{ file: '/app/.next/server/page.js', line: 27 }],
    codeNote: expect.stringContaining('ran on the server'),
  });
});

test.each([
  ['a.ts', 'class Cart { total(): number { HERE } }', 'total'],
  ['a.js', 'class Cart { constructor() { HERE } }', 'new Cart'],
  ['a.tsx', 'const Page = () => <a onClick={() => { HERE }} />', '<anonymous> in Page'],
  ['a.jsx', 'function Page() { const save = useCallback(() => { HERE }, []) }', 'save'],
  ['a.vue', '<template><p/></template><script setup>const api = { load: () => HERE }</script>', 'load'],
  ['a.js', 'function other() {} HERE', undefined],
])('names the function in %s: %s', (file, source, name) => {
  expect(functionFinder(file, source)(1, source.indexOf('HERE'))).toBe(name);
});

test.each([
  ['webpack-internal:///(app-pages-browser)/./app/page.tsx', 'app/page.tsx'],
  ['http://localhost:5173/src/My%20Cart.vue?t=1', 'src/My Cart.vue'],
  ['file:///home/ada/node_modules/.pnpm/vue@3/node_modules/vue/index.js', 'node_modules/vue/index.js'],
  ['http://localhost:5173/@fs/C:/work/lib.ts', 'C:/work/lib.ts'],
  ['webpack://@shop/web/./src/cart.ts', 'src/cart.ts'],
  ['http://localhost:3000/_nuxt/pages/cart.vue', 'pages/cart.vue'],
  ['webpack-internal:///(app-pages-browser)/./app/%40modal/page.tsx', 'app/@modal/page.tsx'],
  ['http://localhost:5173/@fs/home/ada/lib.ts', '/home/ada/lib.ts'],
])('%s is %s', (url, path) => {
  expect(sourcePath(url)).toBe(path);
});

test.each([
  ['/Users/ada/shop/app/page.tsx', '/Users/ada/shop/app/page.tsx'],
  ['C:\\Users\\ada\\app\\page.tsx', 'C:/Users/ada/app/page.tsx'],
  ['/src/cart.js', 'src/cart.js'],
])('a source named %s opens as %s', (sourcefile, file) => {
  expect(read({ sourcefile }).frames[0].file).toBe(file);
});

test.each([
  ['src/api/vendors.ts', false],
  ['src/api/vendors.js', false],
  ['pages/vendor/Edit.tsx', false],
  ['/assets/vendor-3fa2b1.js', true],
  ['/static/vendor/chart/chart.js', true],
])('whether %s is a library: %s', (path, expected) => {
  expect(isLibrary(path)).toBe(expected);
});

import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ProjectFiles } from './project-files';
import { serverFrames } from './server-stack';

test.each([
  [
    'Node',
    'TypeError: no\n    at total (/app/a.js:3:9)\n    at async file:///app/b.mjs:8:1 {\n  code: 1\n}',
    ['/app/a.js:3 total', 'file:///app/b.mjs:8'],
  ],
  [
    'Python',
    'Traceback (most recent call last):\n  File "/app/b.py", line 8, in get\n    total()\n  File "/app/a.py", line 3, in total\n    1 / 0\nZeroDivisionError: no',
    ['/app/a.py:3 total', '/app/b.py:8 get'],
  ],
  [
    'Ruby',
    "app/a.rb:3:in 'Cart#total': no (NoMethodError)\n\tfrom app/b.rb:8:in `get'",
    ['app/a.rb:3 Cart#total', 'app/b.rb:8 get'],
  ],
  [
    'Java',
    'ServletException: no\n\tat shop.web.Api.get(Api.java:8)\nCaused by: java.lang.NullPointerException\n\tat shop.Cart$Line.total(Cart.java:3)',
    ['shop/Cart.java:3 total', 'shop/web/Api.java:8 get'],
  ],
  [
    'Go',
    'panic: no\n\ngoroutine 7 [running]:\nmain.(*Cart).total(0x0)\n\t/app/a.go:3 +0x1d\nmain.get(...)\n\t/app/b.go:8',
    ['/app/a.go:3 main.(*Cart).total', '/app/b.go:8 main.get'],
  ],
  [
    'PHP',
    'PHP Fatal error:  Uncaught Error: no in /app/a.php:3\nStack trace:\n#0 /app/b.php(8): total()\n#1 {main}',
    ['/app/a.php:3', '/app/b.php:8'],
  ],
])('reads a stack of %s, innermost first', (_language, text, expected) => {
  const frames = serverFrames(text).map((frame) =>
    `${frame.file}:${frame.line} ${frame.function ?? ''}`.trim(),
  );
  expect([...new Set(frames)]).toEqual(expected);
});

test('reads only source inside the project, as it was at the time', () => {
  const outside = mkdtempSync(join(homedir(), 'outside-'));
  const dir = join(outside, 'project');
  mkdirSync(join(dir, 'src/main/java/shop'), { recursive: true });
  for (const file of ['other.js', 'project/.env', 'project/app.js', 'project/src/main/java/shop/Cart.java'])
    writeFileSync(join(outside, file), '\uFEFFone\r\ntwo\r\n');
  symlinkSync(join(outside, 'other.js'), join(dir, 'link.js'));
  symlinkSync(join(dir, '.env'), join(dir, 'env.js'));
  const codeOf = (file, ts) => new ProjectFiles(dir).locate({ file, line: 2 }, ts)?.code;
  for (const file of ['app.js', join(dir, 'app.js'), 'shop/Cart.java'])
    expect(codeOf(file)).toMatch(/^ {2}1 \| one\n> 2 \| two/);
  for (const file of ['../other.js', join(outside, 'other.js'), 'link.js', '.env', 'env.js'])
    expect(codeOf(file)).toBeUndefined();
  expect(codeOf('app.js', Date.now() - 60_000)).toBeUndefined();
});

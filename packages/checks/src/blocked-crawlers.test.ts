import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Unavailable } from '@peek/protocol/capture';
import { expect, test } from 'vitest';
import { blockedCrawlers } from './blocked-crawlers';

const DATA = process.env.PEEK_REFERENCE_DATA;
const file = (text, status = 200) => ({ url: 'https://shop.test/robots.txt', status, text });

test('a file as people save it reads like a clean one', () => {
  const saved = '\ufeff# Who may come in\r\n\r\nUSER-AGENT: gptbot  # not them\r\n\r\ndisallow: /\r\n';
  expect(blockedCrawlers(file(saved), 'https://shop.test/a', ['GPTBot', 'CCBot'])).toEqual([
    { crawler: 'GPTBot', line: 5 },
  ]);
});

test('no file allows all, and a server error tells nothing', () => {
  const closed = 'User-agent: *\nDisallow: /';
  expect(blockedCrawlers(file(closed, 404), 'https://shop.test/', ['GPTBot'])).toEqual([]);
  expect(() => blockedCrawlers(file(closed, 503), 'https://shop.test/', ['GPTBot'])).toThrow(Unavailable);
});

test.skipIf(!DATA)("Google's robots.txt cases pass, but for those that docs/checking.md explains", () => {
  const { cases } = JSON.parse(readFileSync(join(DATA, 'robots', 'cases.json'), 'utf8'));
  const deviations = cases.filter(({ robotsTxt, url, userAgent, expected }) => {
    const robots = { url: new URL('/robots.txt', url).href, status: 200, text: robotsTxt };
    return blockedCrawlers(robots, url, [userAgent]).length > 0 !== (expected === 'DISALLOWED');
  });
  expect(deviations.map(({ file: name }) => name.replace('.textproto', ''))).toEqual([
    ...Array(3).fill('BOM-characters'),
    ...Array(2).fill('non-ascii-paths'),
  ]);
});

import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Crawl } from './crawl';

const origin = 'http://localhost';
const SIZE = 12;
const index = fc.nat(SIZE - 1);
const sites = fc.array(
  fc.record({
    links: fc.array(fc.record({ to: index, text: fc.constantFrom('Open', 'Open', 'Open', 'Delete') }), {
      maxLength: 5,
    }),
    redirect: fc.option(index, { freq: 2 }),
    delay: fc.nat(4),
  }),
  { minLength: SIZE, maxLength: SIZE },
);

async function walk(site, limits) {
  const arrive = (at) => ({
    url: `${origin}/${at}`,
    links: site[at].links.map(({ to, text }) => ({ url: `${origin}/${to}`, texts: [text] })),
    page: at,
  });
  const pages = [];
  let running = 0;
  const crawl = new Crawl({
    ...limits,
    origin,
    destructiveTerms: [],
    async visit(url) {
      const at = Number(url.split('/').pop());
      expect(++running).toBeLessThanOrEqual(limits.concurrency);
      for (let turn = 0; turn < site[at].delay; turn++) await tick();
      running--;
      return arrive(site[at].redirect ?? at);
    },
    onPage: (page, { depth }) => pages.push({ page, depth }),
  });
  await crawl.run(arrive(0), [`${origin}/${SIZE - 1}`]);
  return { pages, leftOut: crawl.leftOut('maxPages') };
}

test('many pages at once give what one at a time gives: each once, breadth-first, within the limits', () =>
  fc.assert(
    fc.asyncProperty(
      sites,
      fc.integer({ min: 1, max: SIZE }),
      fc.nat(4),
      async (site, maxPages, maxDepth) => {
        const { pages, leftOut } = await walk(site, { maxPages, maxDepth, concurrency: 4 });
        expect({ pages, leftOut }).toEqual(await walk(site, { maxPages, maxDepth, concurrency: 1 }));
        expect(new Set(pages.map(({ page }) => page)).size).toBe(pages.length);
        expect(pages.length).toBeLessThanOrEqual(maxPages);
        const depths = pages.map(({ depth }) => depth);
        expect(depths).toEqual(depths.toSorted());
        expect(depths.at(-1)).toBeLessThanOrEqual(maxDepth);
      },
    ),
    { seed: 1, numRuns: 300 },
  ));

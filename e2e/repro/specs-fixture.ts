import { serveSite } from '../fixtures/site';
import { test as base } from '../fixtures/test';

export const test = base.extend({
  /** A file's generated tests, with what each should come to and the sites that it needs. One runner takes them all. */
  specs: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const sites = [];
      const serve = async (routes) => sites[sites.push(await serveSite(routes)) - 1];
      await use({ sources: {}, deserved: {}, serve });
      await Promise.all(sites.map((site) => site.close()));
    },
    { scope: 'file' },
  ],
});

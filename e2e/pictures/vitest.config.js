import { defineConfig } from 'vitest/config';

/** The picture is taken with the tests' fixtures, which need vitest, but is no part of a test run. */
export default defineConfig({
  test: { include: ['panel.ts'], testTimeout: 180_000, expect: { poll: { timeout: 45_000 } } },
});

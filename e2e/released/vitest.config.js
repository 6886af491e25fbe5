import { defineConfig } from 'vitest/config';

/** A release is recorded with the tests' fixtures, which need vitest, but that is no part of a test run. */
export default defineConfig({
  test: { include: ['record.ts'], testTimeout: 180_000, expect: { poll: { timeout: 45_000 } } },
});

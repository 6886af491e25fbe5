import { defineConfig } from 'vitest/config';

/** `pnpm pictures [NAME]`. They are taken with the tests' fixtures, which need vitest, but are no part of a test run. */
export default defineConfig({
  test: { include: ['*.ts'], testTimeout: 180_000, expect: { poll: { timeout: 45_000 } } },
});

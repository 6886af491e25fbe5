/** `npm test [-- FILTER]`: sets up what is missing, then runs lint, types and the tests. */

import { ensureChromium } from './chromium.mjs';
import { fail, pnpm } from './run.mjs';
import { ensureWorkspace } from './workspace.mjs';

ensureWorkspace();
const chromium = await ensureChromium();
if (!chromium)
  fail('The tests need Chrome or Chromium. Install one, or set PEEK_CHROMIUM to its executable.');

// The tests run under a temporary HOME, where Playwright's download would not be found.
const options = { stdio: 'inherit', env: { PEEK_CHROMIUM: chromium } };
const filters = process.argv.slice(2);
if (filters.length > 0) pnpm(['exec', 'vitest', 'run', ...filters], options);
else for (const script of ['lint', 'typecheck', 'test:unit', 'test:e2e']) pnpm(['run', script], options);

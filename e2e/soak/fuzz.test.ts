import fc from 'fast-check';
import { vi } from 'vitest';
import { test } from '../fixtures/test';
import { fuzzTargets } from './fuzz-targets';

test('damaged frames, stacks, messages and files are read, or refused with a next step', async ({ home }) => {
  vi.stubEnv('PEEK_HOME', home.peekHome);
  const { properties, close } = fuzzTargets(home);
  for (const property of Object.values(properties)) await fc.assert(property, { seed: 1, numRuns: 40 });
  await close();
});

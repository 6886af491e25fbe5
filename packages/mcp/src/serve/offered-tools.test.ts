import { expect, test } from 'vitest';
import { inputSchema } from '../input';
import { OFFERED_TOOLS } from './offered-tools';

test('no offered argument names a file, a project, a stored thing or a tab', () => {
  const names = OFFERED_TOOLS.flatMap((tool) => Object.keys(inputSchema(tool).properties));
  expect(names).toContain('url');
  expect(
    names.filter((name) =>
      /path|file|project|storageState|flow|baseline|video|headed|token|secret/i.test(name),
    ),
  ).toEqual([]);
});

import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { keepComments } from './keep-comments';

const baseline = (...pages) =>
  JSON.stringify({ version: 1, findings: pages.map((page) => ({ page, fingerprint: 'f' })) }, null, 2);

test('a comment stays with its finding, wherever that moves, and goes with it', () => {
  const old = `// Of the file
{"version": 1, "findings": [
  // Above b
  {"page": "/b", "fingerprint": "f"}, // Beside b
  {"page": "/c", /* In c */ "fingerprint": "f"},
  {"page": "/gone", "fingerprint": "f"}, // Beside gone
]}
// At the end`;
  const updated = keepComments(old, baseline('/a', '/c', '/b'));
  expect(parse(updated)).toEqual(JSON.parse(baseline('/a', '/c', '/b')));
  expect(updated.match(/\/[/*] .*|"\/\w"/g)).toEqual([
    ...['// Of the file', '// At the end', '"/a"'],
    ...['/* In c */', '"/c"', '// Above b', '// Beside b', '"/b"'],
  ]);
  expect(keepComments(updated, baseline('/a', '/c', '/b'))).toBe(updated);
});

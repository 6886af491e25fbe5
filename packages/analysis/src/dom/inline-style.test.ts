import { expect, test } from 'vitest';
import { patchStyle } from './inline-style';

const gone = (...names) => Object.fromEntries(names.map((name) => [name, false]));

test.each([
  [
    'background: url("data:a;b"); color: red',
    { color: ['blue', 'important'] },
    'background: url("data:a;b"); color: blue !important;',
  ],
  ['color: red; background-color: blue', gone('background-color'), 'color: red;'],
  ['margin: 1px', gone('margin-top'), 'margin: 1px; margin-top: unset;'],
  ['gap: 1px; row-gap: 2px; top: 0', gone('row-gap', 'column-gap'), 'top: 0;'],
  [
    'border: 1px solid; border-radius: 2px',
    gone('border-top-left-radius', 'border-top-right-radius'),
    'border: 1px solid;',
  ],
])('patches "%s"', (css, patch, patched) => {
  expect(patchStyle(css, patch)).toBe(patched);
});

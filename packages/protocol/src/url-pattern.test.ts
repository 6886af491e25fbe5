import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesUrl } from './url-pattern';

test.each([
  ['/api/cart', true],
  ['**/api/cart', true],
  ['/api/*', true],
  ['*cart?page=*', true],
  ['**/api', false],
  ['*.png', false],
])('%s', (pattern, matches) => {
  expect(matchesUrl(pattern, 'http://localhost/api/cart?page=2')).toBe(matches);
});

test('it agrees with the regular expression that it avoids', () => {
  const text = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });
  fc.assert(
    fc.property(text('ab*'), text('ab'), (pattern, url) => {
      const expression = new RegExp(pattern.includes('*') ? `${pattern.replaceAll('*', '.*')}$` : pattern);
      expect(matchesUrl(pattern, url)).toBe(expression.test(url));
    }),
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messagePattern, placePattern, requestPattern } from './patterns';

test.each([
  [
    'TypeError: e.items.map is not a function',
    'TypeError: cart.items.map is not a function',
    'TypeError: e.items.filter is not a function',
  ],
  [
    'TypeError: (0 , r.format) is not a function',
    'TypeError: (0 , Qt.format) is not a function',
    'TypeError: (0 , r.parse) is not a function',
  ],
  [
    "ReferenceError: Cannot access 'a' before initialization",
    "ReferenceError: Cannot access '$t' before initialization",
    'ReferenceError: a is not defined',
  ],
  [
    "TypeError: Cannot destructure property 'id' of 'n' as it is undefined.",
    "TypeError: Cannot destructure property 'id' of 'o' as it is undefined.",
    "TypeError: Cannot destructure property 'title' of 'n' as it is undefined.",
  ],
  ['TypeError: t1 is not iterable', 'TypeError: s is not iterable', 'TypeError: t1 is not a function'],
  [
    "TypeError: Cannot read properties of undefined (reading 'id')",
    "TypeError: Cannot read properties of undefined (reading 'id')",
    "TypeError: Cannot read properties of undefined (reading 'to')",
  ],
  [
    'Xe: Order 17 not found at http://localhost:3000/api',
    'n: Order 9f2c not found at http://127.0.0.1:80/api',
    'Error: User 17 not found',
  ],
  ['Error: 404', 'uncaught: Error: 404', 'uncaught: TypeError: x is 1'],
  ['Error:', 'error: Error:', 'uncaught: TypeError: boom'],
  ['{code: 1}', 'uncaught: Object', 'error: Network Error'],
  ['{code: 1}', 'error: {code: 1}', 'error: {code: 12}'],
  ['Error: {id: 7, why: "gone"}', 'error: Error: {id: 9, why: gone}', 'error: Error: {id: 7, why: late}'],
])('%s is known again after a rebuild', (recorded, again, other) => {
  expect(again).toMatch(messagePattern(recorded));
  expect(other).not.toMatch(messagePattern(recorded));
});

test('a message always fits its own pattern', () => {
  const message = fc.tuple(
    fc.string({ unit: 'binary' }),
    fc.string({ maxLength: 300, size: 'max' }),
    fc.constantFrom('', ' is not a function'),
  );
  fc.assert(fc.property(message, (parts) => messagePattern(parts.join('')).test(parts.join(''))));
});

test('a message full of numbers is matched without backtracking for ever', () => {
  expect(messagePattern(`${'1 '.repeat(50)}end`).test('2 '.repeat(500))).toBe(false);
});

test('ids and queries in URLs may differ', () => {
  const order = new RegExp(requestPattern('GET', 'http://a.test/api/v2/orders/17?x=1'));
  expect('GET /api/v2/orders/88 200').toMatch(order);
  expect('GET /api/v2/orders/88/lines 200').not.toMatch(order);
  expect(placePattern('http://a.test/#/active')).toBe('http://a.test/#/active');
  expect('http://a.test/orders/9?t=2').toMatch(placePattern('http://a.test/orders/1041?t=1'));
  expect('http://a.test/login?next=/orders/9').not.toMatch(placePattern('http://a.test/orders/1041'));
});

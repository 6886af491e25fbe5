import fc from 'fast-check';
import { expect, test } from 'vitest';
import { destructiveTerm, destructiveTermInUrl } from './destructive';

test.each([
  ['Delete account', 'delete'],
  ['PLACE\u00a0ORDER', 'place order'],
  ['Place your order →', 'place order'],
  ['Sign-out', 'sign out'],
  ['Logout', 'log out'],
  ['Deleting…', 'delete'],
  ['De\u00adlete', 'delete'],
  ['Ｐａｙ', 'pay'],
  ['Unsubscribe', 'unsubscribe'],
  ['Konto LÖSCHEN', 'delete'],
  ["S'abonner", 'subscribe'],
  ['Cerrar sesion', 'sign out'],
  ['Удалить', 'delete'],
  ['アカウントを削除する', 'delete'],
  ['삭제하기', 'delete'],
])('%s is destructive', (text, term) => {
  expect(destructiveTerm([undefined, text])).toBe(term);
});

test.each([
  'Wireless',
  'PayPal help',
  'Sender',
  'Buyer guide',
  'Payload',
  'Cancel',
  'Sign in',
  'Order history',
  '',
])('"%s" is not', (text) => expect(destructiveTerm([text])).toBeUndefined());

test('a term is not pieced together from two texts', () => {
  expect(destructiveTerm(['Sign', 'Out of office'])).toBeUndefined();
});

test('extra terms match as whole words, and are not patterns', () => {
  expect(destructiveTerm(['Launch Rocket now'], ['launch rocket'])).toBe('launch rocket');
  expect(destructiveTerm(['Relaunch'], ['launch', '.*', ' '])).toBeUndefined();
});

test('a URL matches by what follows its host', () => {
  expect(destructiveTermInUrl('https://a.test/account/deleteUser?id=1')).toBe('delete');
  expect(destructiveTermInUrl('https://a.test/?do=%6Cog%20out&x=%')).toBe('log out');
  expect(destructiveTermInUrl('https://pay.test/help')).toBeUndefined();
});

test('no surrounding text hides a term', () => {
  const text = fc.string({ unit: 'binary' });
  fc.assert(fc.property(text, text, (before, after) => !!destructiveTerm([`${before} wire ${after}`])));
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  adds,
  domEntry,
  element,
  loadEntry,
  mutation,
  ORIGIN,
  recorded,
  snapshot,
  text,
} from '../../../../e2e/fixtures/recorded';
import { domAt } from '../dom/dom-at';
import { toText } from '../dom/to-text';
import { distinctStates } from './distinct-states';

const BODY = 3;
const click = (ts, load = 'a') => ({ kind: 'action', ts, load, type: 'click' });
const route = (ts, path) => ({ kind: 'route', ts, load: 'a', url: ORIGIN + path, how: 'push' });
const add = (ts, node, parent = BODY) => mutation(ts, { adds: adds(parent, node) });
const remove = (ts, id, parentId = BODY) => mutation(ts, { removes: [{ id, parentId }] });
const set = (ts, id, attributes) => mutation(ts, { attributes: [{ id, attributes }] });
const toast = (id, words) => element(id, 'div', { class: 'toast' }, text(id + 1, words));

const session = (page, changes, rows = []) =>
  recorded([loadEntry(1_000), domEntry([...snapshot(1_010, ...page), ...changes]), ...rows, click(900_000)]);

const shown = (recording, ...options) =>
  distinctStates(recording, ...options).states.map(({ ts, why }) => [why, toText(domAt(recording, ts).root)]);

test('a toast, a dialog and a form error are each caught while they show', () => {
  const recording = session(
    [element(4, 'dialog', {}, text(5, 'Offer')), element(6, 'p', { class: 'field-error' })],
    [
      add(5_010, toast(10, 'Saved')),
      remove(7_010, 10),
      set(9_010, 4, { open: '' }),
      set(9_060, 4, { open: null }),
      add(12_010, text(20, 'Enter a name'), 6),
      remove(15_000, 20, 6),
    ],
    [5_000, 9_000, 9_050, 12_000].map((ts) => click(ts)),
  );
  expect(shown(recording)).toEqual([
    ['page', ''],
    ['message', 'Saved'],
    ['dialog', 'Offer'],
    ['form error', 'Enter a name'],
    ['last', ''],
  ]);
});

test('repeats, ticks and spinners make no state, but new words in a toast do', () => {
  const ticks = Array.from({ length: 300 }, (_, n) =>
    mutation(20_000 + n * 100, { texts: [{ id: 5, value: `${n} s` }] }),
  );
  const recording = session(
    [element(4, 'time', {}, text(5, '0 s'))],
    [
      ...[
        add(3_000, toast(10, 'Added 1')),
        remove(5_000, 10),
        add(6_000, toast(12, 'Added 2')),
        remove(8_000, 12),
      ],
      ...[add(9_000, element(14, 'div', { class: 'spinner' })), remove(9_300, 14)],
      ...[add(10_000, toast(16, 'Out of stock')), remove(12_000, 16)],
      ...ticks,
    ],
    [click(2_000)],
  );
  expect(shown(recording).map(([why]) => why)).toEqual(['page', 'message', 'message', 'last']);
});

test('each route counts once, a redirect not at all, and what is over the limit is named', () => {
  const recording = session(
    [],
    [],
    [
      route(3_000, '/old'),
      route(3_005, '/new'),
      route(6_000, '/'),
      route(8_000, '/cart'),
      route(10_000, '/'),
    ],
  );
  const paths = (states) => states.map(({ url }) => url.slice(ORIGIN.length));
  expect(paths(distinctStates(recording).states)).toEqual(['/', '/new', '/cart', '/']);
  const { states, leftOut } = distinctStates(recording, {}, 2);
  expect([paths(states), paths(leftOut)]).toEqual([
    ['/cart', '/'],
    ['/new', '/'],
  ]);
  expect(paths(distinctStates(recording, { from: 4_000, to: 5_000 }).states)).toEqual(['/new']);
});

test('a form that the server sends back with an error is a state of its own', () => {
  const recording = recorded([
    ...[loadEntry(1_000), domEntry(snapshot(1_010)), click(2_000)],
    ...[
      loadEntry(2_100, 'b'),
      domEntry(snapshot(2_110, element(4, 'p', { class: 'error' }, text(5, 'Wrong'))), 'b'),
    ],
    ...[loadEntry(9_000, 'c'), domEntry(snapshot(9_010), 'c')],
  ]);
  expect(shown(recording)).toContainEqual(['form error', 'Wrong']);
});

test('of a very long session only the newest part is decoded, and the rest is named', () => {
  const bulk = element(4, 'p', {}, text(5, 'x'.repeat(5_000_000)));
  const snapshots = Array.from({ length: 8 }, (_, n) => domEntry(snapshot(1_010 + n * 10_000, bulk)));
  const recording = recorded([loadEntry(1_000), ...snapshots, click(100_000)]);
  expect(distinctStates(recording).unsearched).toEqual({ from: 1_000, to: 21_010 });
});

test('every distinct toast that lived is in a state or among those left out', () => {
  const life = fc.record({
    wait: fc.integer({ min: 1, max: 3_000 }),
    lasts: fc.integer({ min: 100, max: 3_000 }),
  });
  fc.assert(
    fc.property(fc.array(life, { maxLength: 20 }), (lives) => {
      let ts = 2_000;
      const words = lives.map((_, n) => `Note ${String.fromCharCode(97 + n)}`);
      const changes = lives.flatMap(({ wait, lasts }, n) => {
        ts += wait;
        return [add(ts, toast(10 + 2 * n, words[n])), remove(ts + lasts, 10 + 2 * n)];
      });
      const recording = session(
        [],
        changes.sort((a, b) => a.timestamp - b.timestamp),
      );
      const { states, leftOut } = distinctStates(recording);
      const seen = [...states, ...leftOut].map((state) => toText(domAt(recording, state.ts).root)).join('\n');
      expect(words.filter((word) => !seen.includes(word))).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

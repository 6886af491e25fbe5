import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  adds,
  domEntry,
  element,
  loadEntry,
  mutation,
  recorded,
  snapshot,
  text,
} from '../../../../e2e/fixtures/recorded';
import { LoadDom } from '../dom/load-dom';
import { toSnapshot } from '../dom/to-snapshot';
import { changesOf } from './changes-of';
import { domHistory } from './dom-history';
import { selectorFocus, textFocus } from './focus';

const toast = (id, words) => element(id, 'div', { class: 'toast', role: 'alert' }, text(id + 1, words));
const brief = ({ changes }) => changes.map(({ ts, type, text, after }) => [ts, type, text ?? after]);

const page = recorded([
  loadEntry(1),
  domEntry([
    ...snapshot(1, element(4, 'p', { id: 'total' }, text(5, 'Total: '), element(6, 'b', {}, text(7, '5')))),
    mutation(2, { adds: adds(3, element(10, 'section', {}, toast(11, 'Saved'))) }),
    mutation(3, { attributes: [{ id: 11, attributes: { class: 'leaving' } }] }),
    mutation(4, { removes: [{ parentId: 3, id: 10 }] }),
    mutation(5, { removes: [{ parentId: 6, id: 7 }], adds: adds(6, text(20, '12')) }),
  ]),
  loadEntry(10, 'b'),
  domEntry(
    [
      ...snapshot(10, element(4, 'input')),
      mutation(11, { adds: adds(3, toast(11, 'Declined')) }),
      { type: 3, timestamp: 12, data: { source: 5, id: 4, text: 'hi' } },
    ],
    'b',
  ),
]);

test('follows elements across loads, also once they stop matching or go with their parent', () => {
  expect(brief(domHistory(page, { selector: '.toast' }))).toEqual([
    [2, 'added', 'Saved'],
    [3, 'attribute', 'leaving'],
    [4, 'removed', 'Saved'],
    [11, 'added', 'Declined'],
  ]);
  expect(brief(domHistory(page, { selector: 'e2.4' }))).toEqual([[12, 'value', 'hi']]);
  expect(brief(domHistory(page, { selector: '.toast', text: 'declined' }))).toEqual([
    [11, 'added', 'Declined'],
  ]);
});

test('finds text in any case, also across inline markup', () => {
  expect(brief(domHistory(page, { text: 'saved' })).map(([, type]) => type)).toEqual([
    'added',
    'attribute',
    'removed',
  ]);
  expect(domHistory(page, { text: 'total: 12' }).changes).toMatchObject([
    { type: 'text', before: '5', after: '12' },
  ]);
});

test('keeps to its window, and tells an element that stood still from one that never was', () => {
  expect(brief(domHistory(page, { from: 4, to: 5 }))).toEqual([
    [4, 'removed', 'Saved'],
    [5, 'text', '12'],
  ]);
  expect(domHistory(page, { selector: '#total', from: 6, to: 8 })).toMatchObject({
    changes: [],
    present: [{ text: 'Total: 12' }],
  });
  expect(domHistory(page, { selector: '#absent' })).toMatchObject({ changes: [], present: [] });
});

test('a forged event costs only itself', () => {
  const forged = mutation(2, { attributes: [{ id: 3, attributes: null }] });
  const recording = recorded([
    loadEntry(1),
    domEntry([...snapshot(1), forged, mutation(3, { adds: adds(3, toast(11, 'Saved')) })]),
  ]);
  expect(brief(domHistory(recording, {}))).toEqual([[3, 'added', 'Saved']]);
});

const EDITS = {
  noise: (id) => ({ texts: [{ id: 8, value: `tick ${id}` }] }),
  retext: (id) => ({ texts: [{ id: 6, value: `state ${id}` }] }),
  toast: (id) => ({ adds: adds(4, toast(id, 'Saved')) }),
  drop: (_id, earlier) => ({ removes: [{ parentId: 4, id: earlier }] }),
  edit: (_id, earlier) => ({ texts: [{ id: earlier + 1, value: 'Failed' }] }),
  open: (id) => ({ attributes: [{ id: 4, attributes: { class: id % 4 ? 'open' : 'shut' } }] }),
  snapshot: () => ({}),
};

function session(names) {
  const events = snapshot(
    1,
    element(4, 'main', {}, element(5, 'p', { id: 'status' }, text(6, 'idle'))),
    element(7, 'time', {}, text(8, '0')),
  );
  const dom = new LoadDom(1);
  for (const event of events) dom.apply(event);
  let lastToast = 0;
  names.forEach((name, at) => {
    const id = 100 + at * 2;
    const event = mutation(at + 2, EDITS[name](id, lastToast));
    if (name === 'toast') lastToast = id;
    dom.apply(event);
    events.push(event, ...(name === 'snapshot' ? structuredClone(toSnapshot(dom, at + 2)) : []));
  });
  // One entry an event makes one chunk an event, so that every kind of skip occurs.
  const entries = events.flatMap((event, at) =>
    event.type === 4 ? [] : [domEntry(event.type === 2 ? [events[at - 1], event] : [event])],
  );
  return { events, recording: recorded([loadEntry(1), ...entries]) };
}

test('skipping by the index finds what reading every event finds', () => {
  const query = fc.constantFrom(
    { selector: '#status' },
    { selector: '.toast' },
    { selector: 'main > div' },
    { selector: '.open .toast' },
    { selector: 'e1.5' },
    { text: 'Saved' },
  );
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...Object.keys(EDITS)), { maxLength: 30, size: 'max' }),
      query,
      (names, query) => {
        const { events, recording } = session(names);
        const dom = new LoadDom(1);
        const focus = query.text ? textFocus(query.text) : selectorFocus(query.selector, 1);
        const everything = events.flatMap((event) => {
          const changes = changesOf(dom, event, focus);
          if (dom.root) focus.within(dom.root);
          return changes;
        });
        expect(domHistory(recording, query).changes).toEqual(everything);
      },
    ),
    { numRuns: 300 },
  );
});

test('decodes only the first snapshot and the chunks that touch the element', () => {
  const quiet = Array.from({ length: 20 }, () => ['noise', 'toast', 'snapshot']).flat();
  const { recording } = session([...quiet, 'retext', ...quiet]);
  const decode = vi.spyOn(recording, 'events');
  const sift = vi.spyOn(recording, 'eventsNaming');
  expect(domHistory(recording, { selector: '#status' }).changes).toMatchObject([{ before: 'idle' }]);
  expect(decode).toHaveBeenCalledTimes(1);
  expect(sift).toHaveBeenCalledTimes(1);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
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
import { nameOf, roleOf } from './accessible';
import { DomReader, domAt } from './dom-at';
import { LoadDom } from './load-dom';
import { queryAll, queryOne } from './query';
import { readDom } from './read-dom';
import { toHtml } from './to-html';
import { toSnapshot } from './to-snapshot';
import { toText } from './to-text';

const pageOf = (...events) => recorded([loadEntry(1), domEntry(events.flat())]);
const bodyOf = (dom) => toHtml(queryOne(dom, 'body')).slice('<body>'.length, -'</body>'.length);
const failure = (code) => expect.objectContaining({ code });

/** Edits a plain tree, and says so as rrweb would, with the additions in any order. */
function simulate(edits) {
  const body = element(3, 'body');
  const all = (node) => [node, ...node.childNodes.flatMap(all)];
  const html = (node) => `<b id="${node.id}">${node.childNodes.map(html).join('')}</b>`;
  const flat = (parent, node) => [
    {
      parentId: parent.id,
      nextId: parent.childNodes[parent.childNodes.indexOf(node) + 1]?.id ?? null,
      node: { ...node, childNodes: [] },
    },
    ...node.childNodes.flatMap((child) => flat(node, child)),
  ];
  let ids = 10;
  const make = (...children) => element(++ids, 'b', { id: ids }, ...children);
  const events = snapshot(1);
  const held = edits.map(({ type, pick, place, order }, at) => {
    const parts = { removes: [], adds: [] };
    let node =
      type === 'add' ? make(make(), make(make()), make()) : all(body).slice(1)[pick % (all(body).length - 1)];
    if (node && type !== 'add') {
      const parent = all(body).find(({ childNodes }) => childNodes.includes(node));
      parent.childNodes.splice(parent.childNodes.indexOf(node), 1);
      parts.removes.push({ id: node.id, parentId: parent.id });
      if (type === 'remove') node = undefined;
    }
    if (node) {
      const parent = all(body)[place % all(body).length];
      parent.childNodes.splice(pick % (parent.childNodes.length + 1), 0, node);
      parts.adds = flat(parent, node)
        .map((add, nth) => [order[nth % order.length], add])
        .sort(([a], [b]) => a - b)
        .map(([, add]) => add);
    }
    events.push(mutation(at + 2, parts));
    if (pick % 7 === 0) events.push(...snapshot(at + 2, ...structuredClone(body.childNodes)));
    return body.childNodes.map(html).join('');
  });
  return { events, held };
}

test('every moment equals what the page held, read in any order, and survives a new snapshot of it', () => {
  const edit = fc.record({
    type: fc.constantFrom('add', 'move', 'remove'),
    pick: fc.nat(99),
    place: fc.nat(99),
    order: fc.array(fc.nat(), { minLength: 5 }),
  });
  fc.assert(
    fc.property(
      fc.array(edit, { minLength: 1, maxLength: 25, size: 'max' }),
      fc.array(fc.nat()),
      (edits, seeks) => {
        const { events, held } = simulate(edits);
        const reader = new DomReader(pageOf(events));
        for (const at of [...held.keys(), ...seeks.map((seek) => seek % held.length)])
          expect(bodyOf(reader.at(at + 2))).toBe(held[at]);
        expect(bodyOf(domAt(pageOf(toSnapshot(reader.at(99).top, 1))))).toBe(held.at(-1));
      },
    ),
    { numRuns: 60 },
  );
});

test('places the additions of rrweb 0.x, which name a previous sibling and write -1 for one to come', () => {
  const add = (id, previousId, nextId) => ({ parentId: 3, previousId, nextId, node: text(id, `${id} `) });
  const page = pageOf(
    snapshot(1, text(4, 'end')),
    mutation(2, { adds: [add(11, -1, -1), add(12, 11, 4), add(10, null, 11)] }),
  );
  expect(bodyOf(domAt(page))).toBe('10 11 12 end');
});

test('reads a page nested 10,000 deep', () => {
  const chain = Array.from(
    { length: 10_000 },
    (_, at) => adds(at + 3, element(at + 4, 'div', { role: 'button' }))[0],
  );
  const dom = domAt(
    pageOf(snapshot(1), mutation(2, { adds: [...adds(10_003, text(20_000, 'deep')), ...chain.reverse()] })),
  );
  expect(toText(dom.root)).toBe('deep');
  expect(queryAll(dom, 'body div')).toHaveLength(10_000);
  expect(nameOf(queryOne(dom, 'body > div'))).toBe('');
  expect(() => queryAll(dom, '.absent div div div')).toThrow(failure('invalid_selector'));
  const copy = new LoadDom(1);
  for (const event of JSON.parse(JSON.stringify(toSnapshot(dom.top, 1)))) copy.apply(event);
  expect(toHtml(copy.root)).toBe(toHtml(dom.root));
});

test('a forged event costs only itself', () => {
  const page = pageOf(
    snapshot(1, element(4, 'p', {}, element(5, 'b'))),
    mutation(2, { adds: [...adds(5, element(4, 'p')), ...adds(3, { id: 6, type: 2 })] }),
    mutation(3, { adds: adds(3, element(7, 'i><script', { 'a"b': '"><' }, text(8, '<b>&'))) }),
  );
  expect(bodyOf(domAt(page))).toBe(
    '<p><b></b></p><i__script a_b="&quot;&gt;&lt;">&lt;b&gt;&amp;</i__script>',
  );
});

test('gives roles and names', () => {
  const dom = domAt(
    pageOf(
      snapshot(
        1,
        element(4, 'label', { for: 'mail' }, text(5, 'E-mail')),
        element(6, 'input', { id: 'mail', value: 'typed' }),
        element(7, 'label', {}, element(8, 'input', { type: 'checkbox' }), text(9, ' Agree')),
        element(
          10,
          'button',
          {},
          text(11, 'Pay '),
          element(12, 'span', { hidden: '' }, text(13, 'never')),
          element(14, 'img', { alt: 'now' }),
        ),
      ),
    ),
  );
  expect(queryAll(dom, 'input, button').map((node) => `${roleOf(node)} ${nameOf(node)}`)).toEqual([
    'textbox E-mail',
    'checkbox Agree',
    'button Pay now',
  ]);
});

test('reaches into a frame that was recorded apart, also after its parent takes a new snapshot', () => {
  const frame = () => element(4, 'iframe');
  const page = recorded([
    loadEntry(1),
    domEntry([...snapshot(1, frame()), ...snapshot(5, frame())]),
    loadEntry(2, 'b', { top: false }),
    domEntry(snapshot(2, element(4, 'button', {}, text(5, 'Pay'))), 'b'),
    { kind: 'frame', ts: 2, load: 'a', node: 4, child: 'b' },
  ]);
  expect(readDom(page, 1, { format: 'text' }).content).toBe('[frame: not recorded]');
  expect(readDom(page, 6, { format: 'text', selector: 'iframe button' })).toMatchObject({
    content: 'Pay',
    element: { ref: 'e2.4' },
  });
  expect(queryOne(domAt(page), 'body').owner.load).toBe(1);
});

test('refuses a stale ref, a moment before the first snapshot, and selectors that name no single element', () => {
  const items = [element(4, 'li', {}, text(5, 'Tea')), element(6, 'li', {}, text(7, 'Jam'))];
  const page = recorded([
    loadEntry(10),
    domEntry(snapshot(20, ...items)),
    loadEntry(30, 'b'),
    domEntry(snapshot(40, ...items), 'b'),
  ]);
  const dom = domAt(page);
  expect(() => queryOne(dom, 'e1.4')).toThrow(failure('stale_ref'));
  expect(() => queryOne(dom, 'p')).toThrow(failure('no_match'));
  expect(() => queryOne(dom, 'li[')).toThrow(failure('invalid_selector'));
  expect(() => queryOne(dom, 'li')).toThrow(
    expect.objectContaining({
      details: {
        candidates: [
          expect.objectContaining({ ref: 'e2.4', text: 'Tea' }),
          expect.objectContaining({ ref: 'e2.6' }),
        ],
      },
    }),
  );
  for (const [ts, next] of [
    [5, 20],
    [35, 40],
  ])
    expect(() => domAt(page, ts)).toThrow(
      expect.objectContaining({ code: 'no_snapshot', next: expect.stringContaining(`${next} or later`) }),
    );
});

test('says that a moment is in doubt from a gap until the next snapshot', () => {
  const page = recorded([
    loadEntry(1),
    domEntry([...snapshot(1), ...snapshot(30)]),
    { kind: 'gap', ts: 10, to: 20, missing: 'dom', reason: 'runaway page' },
  ]);
  const doubted = (ts) => readDom(page, ts, { format: 'html' }).summary.includes('may have differed');
  expect([5, 15, 25, 30].map(doubted)).toEqual([false, true, true, false]);
});

import { expect, test } from 'vitest';
import { createEventRedactor } from './events';

const element = (id, tagName, attributes = {}, childNodes = []) => ({
  type: 2,
  id,
  tagName,
  attributes,
  childNodes,
});
const text = (id, textContent) => ({ type: 3, id, textContent });
const snapshot = (...childNodes) => ({ type: 2, data: { node: { type: 0, id: 1, childNodes } } });
const mutation = (change) => ({
  type: 3,
  data: { source: 0, adds: [], removes: [], texts: [], attributes: [], ...change },
});
const input = (id, value) => ({ type: 3, data: { source: 5, id, text: value } });

function redacted(...events) {
  events.forEach(createEventRedactor());
  return JSON.stringify(events);
}

test('a password stays masked after it is shown, and after a new snapshot', () => {
  const json = redacted(
    snapshot(element(2, 'input', { type: 'password', value: 'hunter' }), element(3, 'input')),
    mutation({ attributes: [{ id: 2, attributes: { type: 'text', value: 'hunter2' } }] }),
    input(3, 'blue shoes'),
    snapshot(element(2, 'input', { type: 'text', value: 'hunter2' })),
    input(2, 'hunter22'),
  );
  expect(json).not.toContain('hunter');
  expect(json).toContain('blue shoes');
});

test('content that arrives as its container turns private is masked', () => {
  const json = redacted(
    snapshot(element(2, 'div', {}, [element(3, 'p', {}, [text(4, '')])])),
    mutation({
      attributes: [{ id: 2, attributes: { 'data-private': '' } }],
      adds: [{ parentId: 3, node: element(5, 'img', { alt: 'Zelda', src: '/Zelda.png', class: 'avatar' }) }],
      texts: [{ id: 4, value: 'Zelda Fitz' }],
    }),
  );
  expect(json).not.toContain('Zelda');
  expect(json).toContain('***** ****');
  expect(json).toContain('avatar');
});

test('tokens in attributes go, and what styles the page stays', () => {
  const kept = element(4, 'div', { class: 'Zx8Qm2Lp9Rt4Vb7Nc1Kd5Hs3Wf6Yg0Ja', 'data-token': 'primary' }, [
    element(5, 'style', {}, [text(6, '.password:hover{--token:1px}')]),
  ]);
  const before = JSON.stringify(kept);
  const json = redacted(
    snapshot(
      element(2, 'meta', { name: 'csrf-token', content: 'Qz7a' }),
      element(3, 'a', { href: '/x?token=Qz7b', 'data-api-key': 'Qz7cQz7c' }),
      kept,
    ),
  );
  expect(json).not.toContain('Qz7');
  expect(json).toContain(before);
});

test('a tree of any depth is masked', () => {
  const leaf = text(0, 'secret');
  let tree = leaf;
  for (let id = 2; id < 10_000; id++) tree = element(id, 'div', {}, [tree]);
  createEventRedactor()(snapshot(element(20_000, 'div', { class: 'rr-mask' }, [tree])));
  expect(leaf.textContent).toBe('******');
});

test("a value beside a secret's name is masked, also when it comes later, and other neighbours stay", () => {
  const cell = (id, content) => element(id, 'td', {}, [text(id + 1, content)]);
  const row = (id, name, value) => element(id, 'tr', {}, [cell(id + 1, name), cell(id + 3, value)]);
  const json = redacted(
    snapshot(
      row(10, 'DB_PASSWORD', 'sunshine'),
      row(20, 'API key', '••••'),
      row(30, 'Password', 'Last changed in May'),
      row(60, 'Password', 'raindrop'),
      row(70, 'Token', 'Expires'),
      row(40, 'DB_HOST', 'db1.internal'),
      element(50, 'p', {}, [element(51, 'span', {}, [text(52, 'later77')])]),
    ),
    mutation({ texts: [{ id: 24, value: 'shown42' }] }),
    mutation({
      adds: [
        { parentId: 50, nextId: 51, node: text(53, 'added99') },
        { parentId: 50, nextId: 53, node: text(54, 'client_secret:') },
      ],
    }),
  );
  expect(json).not.toMatch(/sunshine|raindrop|shown42|added99/);
  for (const kept of ['DB_PASSWORD', 'Expires', 'Last changed in May', 'db1.internal'])
    expect(json).toContain(kept);
});

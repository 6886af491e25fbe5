import { DomNode, walk } from '@peek/analysis/dom/dom-node';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { destructiveTermOf } from '../steps/destructive-step';
import { literal } from '../test-code/literal';
import { locateNode } from './locate-node';
import { PageIndex } from './page-index';

/** A document from nested `[tag, attributes, ...children]`. */
function documentOf(...children) {
  const owner = { load: 1, version: 1 };
  const build = (part) => {
    if (typeof part === 'string') return Object.assign(new DomNode(owner, 0, 'text'), { text: part });
    const [tag, attributes, ...inner] = part;
    const node = Object.assign(new DomNode(owner, 0, 'element'), { tag, attributes });
    for (const child of inner) node.insert(build(child));
    return node;
  };
  const document = new DomNode(owner, 0, 'document');
  document.insert(build(['html', {}, ['body', {}, ...children]]));
  return document;
}

const targetIn = (...children) =>
  [...walk(documentOf(...children))].find((node) => node.attribute('target-here'));
const HERE = { 'target-here': 'yes' };

test.each([
  ["getByRole('button', { name: 'Save', exact: true })", ['button', HERE, 'Save'], ['button', {}, 'Save as']],
  ["getByRole('button', { name: 'Save' })", ['button', HERE, 'Save'], ['button', { hidden: '' }, 'Save']],
  ["getByLabel('Email')", ['label', { for: ':r1:' }, 'Email'], ['input', { ...HERE, id: ':r1:' }]],
  ["getByTestId('menu')", ['button', { ...HERE, 'data-testid': 'menu' }], ['button', {}]],
  [
    "getByRole('dialog', { name: 'Edit' }).getByRole('button', { name: 'OK' })",
    ['div', { role: 'dialog', 'aria-label': 'Edit' }, ['button', HERE, 'OK']],
    ['button', {}, 'OK'],
  ],
  [
    "getByRole('listitem').filter({ has: page.getByText('Ann', { exact: true }) }).getByRole('button', { name: 'Call' })",
    ['li', {}, ['b', {}, 'Ann'], ['button', HERE, 'Call']],
    ['li', {}, ['b', {}, 'Anna'], ['button', {}, 'Call']],
  ],
  [
    "locator('i').nth(1)",
    ['i', {}],
    ['i', { ...HERE, id: 'ember412', class: 'css-qzkfpw Button_root__aB3dE sc-bdVaJa is-open' }],
  ],
])('%s', (code, ...children) => {
  expect(literal(locateNode(targetIn(...children)))).toBe(`page.${code}`);
});

test('a name that only a stylesheet gives tells no look-alikes apart', () => {
  const row = (text, attributes) => ['li', {}, ['button', attributes], text];
  expect(literal(locateNode(targetIn(row('milk', {}), row('jam', HERE)), { name: '✖' }))).toBe(
    "page.getByRole('listitem').filter({ hasText: 'jam' }).getByRole('button')",
  );
});

test('every element of any page gets a locator that finds it alone, or the text within it', () => {
  const word = fc.constantFrom('go', 'Go on', 'stop', '7');
  const attributes = fc.record(
    { class: word, id: word, 'aria-label': word, hidden: fc.constant('') },
    { requiredKeys: [] },
  );
  const { element } = fc.letrec((tie) => ({
    element: fc
      .tuple(
        fc.constantFrom('div', 'li', 'button', 'input', 'label'),
        attributes,
        fc.array(fc.oneof({ maxDepth: 3 }, word, tie('element')), { maxLength: 3 }),
      )
      .map(([tag, own, children]) => [tag, own, ...children]),
  }));
  fc.assert(
    fc.property(fc.array(element, { maxLength: 4 }), (children) => {
      const document = documentOf(...children);
      for (const node of [...walk(document)].filter(({ kind }) => kind === 'element')) {
        const found = new PageIndex(document).find(locateNode(node).calls);
        expect(found).toHaveLength(1);
        expect(found[0].closest((above) => above === node)).toBeDefined();
      }
    }),
    { numRuns: 50 },
  );
});

test.each([
  ['click', undefined, 'delete', ['button', { 'aria-label': 'Delete' }, ['i', HERE]]],
  ['click', undefined, 'pay', ['input', { ...HERE, type: 'submit', value: 'Pay' }]],
  [
    'press',
    'Enter',
    'transfer',
    ['form', {}, ['input', HERE], ['button', { type: 'button' }, 'Back'], ['button', {}, 'Transfer']],
  ],
  ['press', 'Tab', undefined, ['button', HERE, 'Delete']],
  ['click', undefined, 'launch', ['button', HERE, 'Launch']],
  ['click', undefined, undefined, ['form', {}, ['input', HERE], ['button', {}, 'Send']]],
])('%s %s matches the destructive term %s', (type, value, term, markup) => {
  expect(destructiveTermOf({ type, value }, targetIn(markup), ['launch'])).toBe(term);
});

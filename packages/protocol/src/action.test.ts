import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionSchema } from './action';

const SPELLINGS = [
  [
    { action: 'goto', url: '/cart' },
    { type: 'navigate', value: '/cart' },
  ],
  [
    { type: 'double_click', ref: 'e1.4' },
    { type: 'dblclick', selector: 'e1.4' },
  ],
  [
    { type: 'fill', label: 'Email', text: 'a@b.c' },
    { type: 'fill', name: 'Email', value: 'a@b.c' },
  ],
  [
    { type: 'fill', text: 'Email', value: '' },
    { type: 'fill', text: 'Email', value: '' },
  ],
  [
    { type: 'type', text: 'hello' },
    { type: 'type', value: 'hello' },
  ],
  [
    { type: 'press', key: 'ctrl+enter' },
    { type: 'press', value: 'Control+Enter' },
  ],
  [
    { type: 'select', selector: '#s', label: 'Large' },
    { type: 'select', selector: '#s', value: 'Large' },
  ],
  [
    { type: 'drag', source: '#a', target: '#b' },
    { type: 'drag', selector: '#a', to: '#b' },
  ],
  [
    { type: 'drag', selector: '#a', value: '#b' },
    { type: 'drag', selector: '#a', to: '#b' },
  ],
  [
    { type: 'upload', selector: '#f', files: ['a', 'b'] },
    { type: 'upload', selector: '#f', value: 'a\nb' },
  ],
  [
    { type: 'autofill', value: '{"age":3}' },
    { type: 'autofill', fields: { age: '3' } },
  ],
  [
    { type: 'wait', ms: 200 },
    { type: 'wait', value: '200' },
  ],
  [
    { type: 'wait', timeout: 200 },
    { type: 'wait', value: '200' },
  ],
  [
    { type: 'wait', value: 'Saved' },
    { type: 'wait', text: 'Saved' },
  ],
  [
    { type: 'wait', selector: '#a', value: '500' },
    { type: 'wait', selector: '#a', timeoutMs: 500 },
  ],
  [
    { type: 'wait', selector: '#a', state: 'hidden' },
    { type: 'wait', selector: '#a', until: 'gone' },
  ],
  [
    { type: 'wait', text: 'Busy', gone: true },
    { type: 'wait', text: 'Busy', until: 'gone' },
  ],
  [
    { type: 'wait', gone: '#a' },
    { type: 'wait', selector: '#a', until: 'gone' },
  ],
  [
    { type: 'wait', request: 'api' },
    { type: 'wait', value: 'api', until: 'request' },
  ],
  [
    { type: 'wait', value: '/api/cart' },
    { type: 'wait', value: '/api/cart', until: 'request' },
  ],
];

test.each(SPELLINGS)('%j is understood, and stays so when parsed again', (given, meant) => {
  expect(actionSchema.parse(given)).toEqual(meant);
  expect(actionSchema.parse(meant)).toEqual(meant);
});

test.each([
  [{ type: 'click' }, 'click needs a target'],
  [{ type: 'fill', selector: '#a' }, 'fill needs value'],
  [{ type: 'reload', force: true }, 'reload does not take force'],
  [{ type: 'wait' }, 'either a target or value'],
  [{ type: 'navigate', value: '/a', url: '/b' }, 'url'],
])('%j is refused', (given, fault) => {
  expect(actionSchema.safeParse(given).error.issues[0].message).toContain(fault);
});

test('any JSON is accepted or refused, never thrown on', () => {
  const key = fc.constantFrom(
    'selector',
    'text',
    'value',
    'until',
    'fields',
    'gone',
    'request',
    'timeout',
    'target',
  );
  const type = fc.constantFrom('wait', 'autofill', 'press', 'drag', 'constructor');
  fc.assert(
    fc.property(type, fc.dictionary(key, fc.jsonValue()), (name, fields) => {
      expect(actionSchema.safeParse({ type: name, ...fields })).toHaveProperty('success');
    }),
  );
});

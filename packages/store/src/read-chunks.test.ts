import { expect, test } from 'vitest';
import { parseEventsNaming } from './read-chunks';

test('gives each event that names a node once, and follows ids that are added on the way', () => {
  const events = [{ id: 7 }, { id: 50 }, { parentId: 5, id: 7, nextId: 5 }, { text: '"id":5' }, { id: 7 }];
  const ids = new Set([5]);
  const found = [];
  for (const event of parseEventsNaming(events.map((each) => JSON.stringify(each)).join('\n'), ids)) {
    found.push(event);
    ids.add(7);
  }
  expect(found).toEqual([events[2], events[4]]);
});

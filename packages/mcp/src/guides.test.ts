import { expect, test } from 'vitest';
import { SKILL } from './guides';
import { inputSchema } from './input';
import { INSTRUCTIONS } from './instructions';
import { PROMPTS } from './prompts';
import { TOOLS } from './tools';

/** Words of replies, which no input schema holds. */
const REPLY_WORDS = ['nextCursor', 'nothingHappened', 'login_expired'];

test('what agents are told names only tools and arguments that exist', () => {
  const namesIn = (text) => text.match(/\b[a-z]+(?:_[a-z]+|[A-Z][a-z]+)+\b/g);
  const schemas = JSON.stringify(TOOLS.map(inputSchema), (key, value) =>
    key === 'description' ? undefined : value,
  );
  const known = [...TOOLS.map(({ name }) => name), ...namesIn(schemas), ...REPLY_WORDS];
  const told = [SKILL, INSTRUCTIONS, ...PROMPTS.map(({ text }) => text)].join('\n');
  expect(namesIn(told).filter((name) => !known.includes(name))).toEqual([]);
});

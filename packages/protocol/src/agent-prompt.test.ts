import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agentPrompt } from './agent-prompt';

const subject = { sessionId: 'abc', id: 'console-7', ts: 50_000, kind: 'error', text: 'boom' };

test('a problem is named by its id, and an action by its time', () => {
  expect(agentPrompt(subject)).toContain(
    'get_user_action_before_error with {"sessionId":"abc","errorId":"console-7"}',
  );
  expect(agentPrompt({ ...subject, id: undefined, kind: 'agent-action' })).toContain(
    'get_session_summary with {"sessionId":"abc","from":40000,"to":52000}',
  );
});

test("a page's text changes nothing but the string on the last line", () => {
  const linesOf = (text) => agentPrompt({ ...subject, text }).split(/[\n\r\u2028\u2029]/);
  const unit = fc.constantFrom('"', '\\', '\n', '\r', '\u2028', '`', 'a', ' ', '😀');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 400, size: 'max' }), (text) => {
      const lines = linesOf(text);
      expect(JSON.parse(lines.pop())).toBeTypeOf('string');
      expect(lines).toEqual(linesOf('').slice(0, -1));
    }),
    { seed: 1 },
  );
});

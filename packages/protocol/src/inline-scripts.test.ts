import { expect, test } from 'vitest';
import { inlineScriptsOf } from './inline-scripts';

test.each(['\n', '\r\n'])('scripts keep their place, and nothing else is kept (%j)', (newline) => {
  const lines = [
    '<!-- <script>commented()</script> --><input type="hidden" value="csrf">',
    '<script type="application/json">{"name":"Ada"}</script><script data-private>mine()</script>',
    '<p>Hi</p><SCRIPT type=module>one();',
    '  two({ password: "hunter2" });</SCRIPT><script type="text/javascript">three()</script><p>Bye</p>',
  ];
  const kept = inlineScriptsOf(lines.join(newline)).split(newline);
  expect(kept.map((line) => line.trim().replace(/ +/g, ' '))).toEqual([
    '',
    '',
    'one();',
    'two({ password: "[redacted]" }); three()',
  ]);
  expect(kept[2].indexOf('one')).toBe(lines[2].indexOf('one'));
});

import { expect, test } from 'vitest';
import { decodeText, encodeText } from '../base64';
import { redactCode, redactScript, redactSourceMap } from './script';

const KEY = `${'sk_live_'}Qz7Qz7Qz7Qz7`;

test.each([
  `const stripe = init('${KEY}');`,
  'const config = { apiKey: "Qz7plain", retries: 3 };',
  "const DB_PASSWORD = process.env.DB_PASSWORD || 'Qz7';",
  "headers.set('x-api-key', 'Qz7Qz7');",
  "const passwords = ['Qz7a', 'Qz7b'];",
  'connect(`postgres://app:Qz7/x@db`);',
  "fetch('/data?access_token=Qz7Qz7Qz7&page=2');",
  '// password: Qz7Qz7',
  `eval(${JSON.stringify(`const secret = "Qz7Qz7";\nconst pem = "-----BEGIN PRIVATE KEY-----\\nQz7Qz7\\n";`)});`,
])('masks %s, which keeps its length and still parses', (code) => {
  const masked = redactCode(code);
  expect(masked).not.toContain('Qz7');
  expect(masked).toHaveLength(code.length);
  expect(() => new Function(masked)).not.toThrow();
});

test.each([
  'const token = await getToken(user.password);',
  "input.type = shown ? 'password' : 'text';",
  "const TOKEN_KEY = 'auth-token';",
  "errors.password = 'Password is required';",
  "if (typeof token === 'string') send({ key: 'Enter', credentials: 'include' });",
  "const session = { id: user.id2, start() { log('begun'); } };",
])('keeps %s', (code) => expect(redactCode(code)).toBe(code));

test("a map's sources are masked, inline or not, and its mappings stay", () => {
  const mappings = 'AAAAaB3cD4eF5gH6iJ7kL8mN9oP0qR1sT2uV3wX';
  const map = (key) =>
    JSON.stringify({
      version: 3,
      sections: [{ map: { mappings, sources: ['é.ts'], sourcesContent: [`init("${key}")`] } }],
    });
  const masked = map('*'.repeat(KEY.length));
  expect(redactSourceMap(map(KEY))).toBe(masked);
  const script = redactScript(
    `run();\n//# sourceMappingURL=data:application/json;base64,${encodeText(map(KEY))}`,
  );
  expect(decodeText(script.split('base64,')[1])).toBe(masked);
});

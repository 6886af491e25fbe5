import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { redactBody } from './body';
import { labelsSecret, redactFieldValue } from './fields';
import { redactHeaders } from './headers';
import { redactScript } from './script';
import { redactText } from './text';
import { redactUrl } from './url';

const seeded = { seed: 20_240, numRuns: 300 };
const JWT = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiI0MiJ9.c2lnbmF0dXJl';
const UUID = '3f2b8c1e-9d4a-4b7e-8a55-0c6f1d2e3a4b';

describe('text', () => {
  test.each([
    [`got ${JWT} back`, 'got [redacted] back'],
    ['Authorization: Bearer abc123.def', 'Authorization: Bearer [redacted]'],
    ['sent Basic dXNlcjpwYXNzMQ==', 'sent Basic [redacted]'],
    [`key ${'sk_live_'}4eC39HqLyjWD`, 'key [redacted]'],
    ['card 4242 4242 4242 4242.', 'card [redacted].'],
    ['amex 378282246310005', 'amex [redacted]'],
    ['password: hunter2, user: ann', 'password: [redacted], user: ann'],
    ["{ apiKey: 'two words' }", "{ apiKey: '[redacted]' }"],
    ['body was "{\\"password\\":\\"a b\\"}"', 'body was "{\\"password\\":\\"[redacted]\\"}"'],
    ['Cookie: a=1; b=2', 'Cookie: [redacted]'],
    ['postgres://app:s3cret@db/shop', 'postgres://app:[redacted]@db/shop'],
    ['use Zx8Qm2Lp9Rt4Vb7Nc1Kd5Hs3Wf6Yg0Ja now', 'use [redacted] now'],
    ['at f (http://a.test/x.js?token=abc:10:5)', 'at f (http://a.test/x.js?token=[redacted]:10:5)'],
    ['postgres://app:aB3/xx@db', 'postgres://app:[redacted]@db'],
    ['mysql://app:p@ss#1?@db:3306/shop', 'mysql://app:[redacted]@db:3306/shop'],
    ['clone https://A1b2C3d4@git.test/x', 'clone https://[redacted]@git.test/x'],
    ['AccountName=shop;AccountKey=ab+c/d==', 'AccountName=shop;AccountKey=[redacted]'],
    ['STRIPE_KEY=plain\nPORT=3000', 'STRIPE_KEY=[redacted]\nPORT=3000'],
    ['DB_PASSWORD: sunshine', 'DB_PASSWORD: [redacted]'],
    ['{passwords: ["a b", "c"], n: "d"}', '{passwords: ["[redacted]", "[redacted]"], n: "d"}'],
    ["{'secrets': {'db': 'x', 'name': 'y'}}", "{'secrets': {'db': '[redacted]', 'name': 'y'}}"],
    ['{session: {id: "abc", user: "ann"}}', '{session: {id: "[redacted]", user: "ann"}}'],
  ])('masks %s', (text, expected) => expect(redactText(text)).toBe(expected));

  test.each([
    'Password: required',
    'SyntaxError: Unexpected token: }',
    'Missing bearer token for the Basic plan',
    'Order 1700000000000 of 4242424242424241, ratio 0.4242424242424242',
    `user ${UUID} at commit 9fceb02d0ae598e95dc970b74767f19372d61af8`,
    'at login (http://localhost:3000/auth/token:12:34)',
    'at useSyncExternalStoreWithSelector2Impl (http://localhost/assets/token-B3xK9aQz.js:1:4242)',
    'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ',
    'Invalid token: TokenExpiredError',
    'Invalid token: INVALID_SIGNATURE',
    '{key: "PROJECT-12345", Key: "uploads/2026/report.pdf", code: "E11000DuplicateKey", pass: 12, token: "ETH"}',
    '{errors: {password: ["is too short"]}}',
    'at http://localhost:5173/@vite/client:1:2 from git@a.test and ssh://git@a.test/x',
    'SORT_KEY=created_at PUBLIC_KEY=abc TOKEN_TTL=3600',
    'max_tokens=100 code=SAVE20 key=Enter passed=3 compass=north',
  ])('keeps %s', (text) => expect(redactText(text)).toBe(text));
});

describe('URLs', () => {
  test.each([
    [
      '/cb?token=abc&page=2#access_token=xyz&state=1',
      '/cb?token=[redacted]&page=2#access_token=[redacted]&state=1',
    ],
    ['/#/reset?user%5Bpassword%5D=a+b', '/#/reset?user%5Bpassword%5D=[redacted]'],
    ['/cb?code=4f9a8b7c6d5e4f3a', '/cb?code=[redacted]'],
    ['/login?next=%2Fa%3Ftoken%3Dabc', '/login?next=%2Fa%3Ftoken%3D[redacted]'],
    ['/reset-password/9fceb02d0ae598e95dc970b7', '/reset-password/[redacted]'],
    ['/accounts/reset/MQ/c3k2ab-9fceb02d0ae598e95dc970b7/', '/accounts/reset/MQ/[redacted]/'],
    [`/password_resets/${UUID}/edit`, '/password_resets/[redacted]/edit'],
    ['/#/resetPassword/xKqZbTnWpRvLmHsD', '/#/resetPassword/[redacted]'],
    ['/verify-email/ImFubiI.Zx8Qm2.Lp9Rt4Vb7Nc1', '/verify-email/[redacted]'],
    [
      '/x?password[current]=a&secrets[db]=b&user[name]=c',
      '/x?password[current]=[redacted]&secrets[db]=[redacted]&user[name]=c',
    ],
    ['/cart;jsessionid=A1B2', '/cart;jsessionid=[redacted]'],
  ])('masks %s', (path, expected) =>
    expect(redactUrl(`https://a.test${path}`)).toBe(`https://a.test${expected}`),
  );

  test.each([
    `https://a.test/orders/${UUID}?q=red+shoes%21&code=SAVE20&id=${UUID}`,
    'https://a.test/assets/index-Zx8Qm2Lp9Rt4Vb7Nc1Kd5Hs3Wf6Yg0Ja.js?v=9fceb02d',
    'https://a.test/cart?code=BLACKFRIDAY2026&state=CA',
    `https://a.test/order-confirmation/${UUID}`,
    'https://a.test/reset-password/check-your-inbox',
    'data:image/svg+xml,<svg token="x"/>',
  ])('keeps %s', (url) => expect(redactUrl(url)).toBe(url));
});

test('headers keep cookie names, cookie attributes and the scheme', () => {
  expect(
    redactHeaders({
      Cookie: 'sid=abc; theme=dark',
      'Set-Cookie': 'sid=abc; Path=/; HttpOnly\npath=xyz; Secure',
      Authorization: 'Bearer abc',
      'X-Api-Key': 'abc',
      Location: '/next?token=abc',
      'Access-Control-Allow-Credentials': 'true',
    }),
  ).toEqual({
    cookie: 'sid=[redacted]; theme=[redacted]',
    'set-cookie': 'sid=[redacted]; Path=/; HttpOnly\npath=[redacted]; Secure',
    authorization: 'Bearer [redacted]',
    'x-api-key': '[redacted]',
    location: '/next?token=[redacted]',
    'access-control-allow-credentials': 'true',
  });
});

test.each([
  ['{"pin": 1234, "id": 12345678901234567890}', '{"pin": "[redacted]", "id": 12345678901234567890}'],
  [
    '[{"name":"password","value":"x"},{"name":"q","value":"y"}]',
    '[{"name":"password","value":"[redacted]"},{"name":"q","value":"y"}]',
  ],
  ['{"token":["a","b"],"n":"c"}', '{"token":["[redacted]","[redacted]"],"n":"c"}'],
  ['{"user":"ann","password":"cut of', '{"user":"ann","password":"[redacted]"'],
  ['42["login",{"password":"x"}]', '42["login",{"password":"[redacted]"}]'],
  ['{"password":{"current":"x"},"n":"y"}', '{"password":{"current":"[redacted]"},"n":"y"}'],
  ['{"api_keys":[{"name":"ci","k":"x"}]}', '{"api_keys":[{"name":"ci","k":"[redacted]"}]}'],
  ['{"lease_duration":0,"data":{"db":"x"}}', '{"lease_duration":0,"data":{"db":"[redacted]"}}'],
  [
    '<tr><td>DB_PASSWORD</td> <td><b>sunshine</b></td>',
    '<tr><td>DB_PASSWORD</td> <td><b>[redacted]</b></td>',
  ],
  ['user=ann&password=a%26b', 'user=ann&password=[redacted]'],
  [
    '<input value="abc" type=hidden><Password>x</Password>',
    '<input value="[redacted]" type=hidden><Password>[redacted]</Password>',
  ],
  ['<p>Hi</p><p data-private>Ann</p>', '<p>Hi</p><[redacted]'],
  [
    'Content-Disposition: form-data; name="pwd"\r\n\r\nabc\r\n',
    'Content-Disposition: form-data; name="pwd"\r\n\r\n[redacted]\r\n',
  ],
])('masks the body %s', (body, expected) => expect(redactBody(body)).toBe(expected));

test('a card number is hidden while it is still being typed, and a phone number is not', () => {
  expect(redactFieldValue('4242 4242 42')).toBe('**** **** **');
  expect(redactFieldValue('424242424242424')).toBe('***************');
  expect(redactFieldValue('4155550123')).toBe('4155550123');
  expect(redactFieldValue('402155678890')).toBe('************');
  expect(redactFieldValue('402155678890', true)).toBe('402155678890');
});

test.each([
  ['API key (required)', true],
  ['Token for GitHub', true],
  ['Paste your access token here', true],
  ['Client secret *', true],
  ['Recovery codes', true],
  ['Token name', false],
  ['Name of the token', false],
  ['Max tokens', false],
  ['Search passwords', false],
  ['Project key', false],
])('the label %s asks for a secret: %s', (label, secret) => expect(labelsSecret(label)).toBe(secret));

test('nearly every random value under a doubtful name is masked', () => {
  const values = Array.from({ length: 2_000 }, (_, at) => createHash('sha256').update(`${at}`).digest());
  for (const [encoding, length, share] of [
    ['hex', 16, 0.995],
    ['base64url', 16, 0.95],
    ['base64url', 24, 0.995],
  ]) {
    const urls = values.map((bytes) => redactUrl(`/?key=${bytes.toString(encoding).slice(0, length)}`));
    expect(urls.filter((url) => url === '/?key=[redacted]').length / urls.length).toBeGreaterThan(share);
  }
});

describe('for any input', () => {
  const name = fc.constantFrom('password', 'newPassword', 'access_token', 'API_KEY', 'client-secret', 'cvv');
  const secret = fc.string({ unit: 'grapheme' }).map((text) => `${text}Qz7Qz7${text}`);

  test('a secret in JSON is gone, wherever the body is cut, and whole JSON stays JSON', () => {
    fc.assert(
      fc.property(name, secret, fc.jsonValue(), fc.nat(), (key, value, other, cut) => {
        const json = JSON.stringify({
          other,
          nested: [{ [key]: value }],
          text: JSON.stringify({ [key]: value }),
        });
        expect(JSON.parse(redactBody(json)).nested).toEqual([{ [key]: '[redacted]' }]);
        expect(redactBody(json)).not.toContain('Qz7Qz7');
        expect(redactBody(json.slice(0, cut % json.length))).not.toContain('Qz7Qz7');
      }),
      seeded,
    );
  });

  test('a secret parameter is gone, and masking again changes nothing', () => {
    fc.assert(
      fc.property(fc.webUrl(), fc.constantFrom('?', '#'), name, secret, (base, lead, key, value) => {
        const url = redactUrl(`${base}${lead}${new URLSearchParams({ a: '1', [key]: value })}`);
        expect(url).not.toContain('Qz7Qz7');
        expect(redactUrl(url)).toBe(url);
      }),
      seeded,
    );
  });

  test('prose, UUIDs and digests are kept', () => {
    const word = fc.oneof(
      fc.lorem(),
      fc.uuid(),
      fc.stringMatching(/^[a-f][0-9a-f]{39}$/),
      fc.nat().map(String),
    );
    fc.assert(
      fc.property(fc.array(word), (words) => {
        expect(redactText(words.join(' '))).toBe(words.join(' '));
      }),
      seeded,
    );
  });
});

// At this size a quadratic pattern takes minutes, so the test's own time limit is the check.
test.each([
  ...[
    'a',
    'aB3',
    '4',
    '4242 ',
    ' ',
    '\\',
    '"',
    '=',
    '&',
    '?',
    '[',
    '<',
    '<a ',
    '<input ',
    '%',
    'a=',
    '://a:',
    '/reset/',
  ],
  ...[
    'eyJabcd.',
    'eyJ-',
    'sk-',
    'Bearer ',
    'Basic aB',
    'token=',
    'token:',
    'token:a ',
    'token="',
    'cookie:',
    'key=',
    '"a":',
  ],
  ...['-----BEGIN PRIVATE KEY-----', ' class=', '; name="', 'a.', '\n'],
  ...['secrets:{', 'secrets:["', '://a:@', '/reset/a:1', '>token<', 'ghp_', "key='", '//'],
])('a long run of %j is answered', (unit) => {
  const text = unit.repeat(300_000 / unit.length);
  for (const lead of ['', '{"', '<', 'a=', 'Basic '])
    expect(redactBody(lead + text).length).toBeGreaterThan(0);
  expect(redactUrl(`http://a.test/?${text}`)).toContain('http://a.test/');
  expect(redactHeaders({ 'set-cookie': text })).toHaveProperty('set-cookie');
  expect(redactFieldValue(text).length).toBeGreaterThan(0);
  expect(redactScript(text)).toHaveLength(text.length);
});

test('a word of eight megabytes, such as an inline source map, overflows no pattern', () => {
  const word = 'a'.repeat(8 * 2 ** 20);
  expect(redactText(`base64,eyJ${word}`)).toHaveLength(word.length + 10);
  expect(redactScript(word)).toBe(word);
  expect(redactText(`Bearer ${word}`)).toBe('Bearer [redacted]');
});

test("a server's complaint about a password is kept, and the password is not", () => {
  const reply = (password) =>
    JSON.stringify({ errors: { password: ['is too short'], token: password }, password });
  expect(redactBody(reply('hunter2!'))).toBe(reply('[redacted]'));
  expect(redactBody('{"password":"correct horse battery"}')).toBe('{"password":"[redacted]"}');
});

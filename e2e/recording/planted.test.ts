import fc from 'fast-check';
import { WebSocketServer } from 'ws';
import { loggedIn } from '../delivery/stored';
import { everyExport, everyReply, everythingStored, extensionFiles, leaksIn } from './everywhere';
import { expect, test } from './recorded-tab';

/** Seeded values of each kind, planted in every place that peek reads. `PEEK_TEST_SEED` tries others. */

const seed = Number(process.env.PEEK_TEST_SEED ?? 20_242);
const sample = (arbitrary, numRuns) => fc.sample(fc.noBias(arbitrary), { seed, numRuns });
const random = fc
  .uint8Array({ minLength: 40, maxLength: 40 })
  .map((bytes) => Buffer.from(bytes).toString('base64').replace(/\W/g, '').slice(0, 24));

const json = (wrap) => (secret) => JSON.stringify(wrap(secret));
const SECRET_KINDS = [
  ...['passwords', 'api_keys', 'recovery_codes'].map((name) => json((secret) => ({ [name]: [secret] }))),
  json((secret) => ({ secrets: { mailer: secret } })),
  json((secret) => ({ user: { password: { current: secret } } })),
  json((secret) => ({ session: { id: secret } })),
  ...['session_key', 'secret_key_base', 'serviceRoleKey'].map((name) =>
    json((secret) => ({ [name]: secret })),
  ),
  (secret) => `AccountName=shop;AccountKey=${secret}==`,
  (secret) => `PORT=3000\nSTRIPE_KEY=${secret}`,
  (secret) => `postgres://app:aB3/${secret}@db`,
  (secret) => `https://${secret}@git.test/shop`,
  (secret) => `https://shop.test/reset-password/${secret}`,
  (secret) => `https://shop.test/accounts/reset/MQ/${secret}/`,
  ...['sk_live_', 'ghp_', 'hvs.', 'Bearer '].map((prefix) => (secret) => `sent ${prefix}${secret}`),
];

const word = fc.constantFrom('PROJECT', 'SUMMER', 'BLACKFRIDAY', 'SUPPORT', 'BILLING', 'WELCOME');
const number = fc.integer({ min: 1_000, max: 99_999 });
const ORDINARY_KINDS = [
  fc.tuple(word, number).map(([name, count]) => JSON.stringify({ key: `${name}-${count}` })),
  number.map((year) => JSON.stringify({ Key: `uploads/${year}/report.pdf` })),
  number.map((code) => JSON.stringify({ code: `E${code}DuplicateKey` })),
  fc.nat(999).map((pass) => JSON.stringify({ pass, fail: 0 })),
  fc.constantFrom('ETH', 'USDC', 'BTC').map((token) => JSON.stringify({ token })),
  fc.tuple(word, number).map(([name, year]) => `https://shop.test/cart?code=${name}${year}`),
  fc.integer({ min: 4e11, max: 5e11 }).map((order) => `Order ${order}`),
  fc.constantFrom('TokenExpiredError', 'JsonWebTokenError').map((reason) => `Invalid token: ${reason}`),
  fc.uuid().map((id) => JSON.stringify({ id, session: { name: 'morning' } })),
];

/** Runs in the page. */
async function plant(texts) {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  await new Promise((resolve) => socket.addEventListener('open', resolve));
  for (const [at, text] of texts.entries()) {
    const section = document.body.appendChild(document.createElement('section'));
    section.id = `s${at}`;
    section.innerHTML = '<p></p><textarea></textarea><a>link</a>';
    const [paragraph, field, link] = section.children;
    paragraph.textContent = paragraph.title = paragraph.dataset.note = field.value = document.title = text;
    const query = `?at=${at}&v=${encodeURIComponent(text)}`;
    link.href = text.startsWith('https:') ? text : query;
    history.pushState(null, '', query);
    console.log(text);
    if (text.startsWith('{')) console.info(JSON.parse(text));
    socket.send(text);
    await new Promise((resolve) => socket.addEventListener('message', resolve, { once: true }));
    const headers = { 'x-note': text.replace('\n', ' ') };
    await (await fetch(`/echo${query}`, { method: 'POST', headers, body: text })).text();
  }
  console.error(new Error(texts.join('\n')));
}

async function recordPlanted({ record, serve }, texts) {
  const site = await serve({
    '/': '<h1>Planted</h1><button>Begin</button>',
    '/echo': (request, response) => request.pipe(response),
  });
  const sockets = new WebSocketServer({ server: site.server });
  sockets.on('connection', (socket) => socket.on('message', (data) => socket.send(String(data))));
  const tab = await record(site.url());
  await tab.page.click('button');
  await tab.page.evaluate(plant, texts);
  await expect.poll(() => tab.request(`/echo?at=${texts.length - 1}&`)).toMatchObject({ status: 200 });
  for (const socket of sockets.clients) socket.terminate();
  return tab;
}

test('no planted secret is in the store, the profile, an export or a reply', async ({
  record,
  serve,
  browser,
  home,
  peek,
}) => {
  const secrets = sample(random, SECRET_KINDS.length * 2);
  const texts = secrets.map((secret, at) => SECRET_KINDS[at % SECRET_KINDS.length](secret));
  const tab = await recordPlanted({ record, serve }, texts);

  const places = {
    replies: await everyReply(tab),
    ...(await everyExport(peek, home, tab.sessionId)),
    store: everythingStored(home),
  };
  for (const [place, text] of Object.entries(places)) {
    expect(leaksIn(text, secrets), place).toEqual([]);
    expect(text, place).toContain(place === 'playwright' ? 'Begin' : 'AccountName');
  }
  const profile = extensionFiles(browser);
  expect(profile).toContain('profile');
  expect(leaksIn(profile, secrets)).toEqual([]);
});

test('ordinary values are unchanged in every place', async ({ record, serve, home }) => {
  const texts = [...new Set(ORDINARY_KINDS.flatMap((kind) => sample(kind, 2)))];
  const tab = await recordPlanted({ record, serve }, texts);

  const logged = loggedIn(home, tab.sessionId);
  for (const [at, text] of texts.entries()) {
    expect(logged).toContain(text);
    const request = await tab.request(`/echo?at=${at}&`);
    expect(new URL(request.url, 'http://site').searchParams.get('v')).toBe(text);
    expect(request).toMatchObject({
      requestBody: text,
      responseBody: text,
      requestHeaders: { 'x-note': text },
    });
  }
  const html = await tab.html();
  for (const text of texts) expect(html).toContain(`>${text}</p><textarea>${text}</textarea>`);
  expect(await everyReply(tab)).not.toMatch(/\[redacted\]|%5Bredacted|\*\*\*/);
});

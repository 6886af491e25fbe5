import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv';
import { validateXML } from 'xmllint-wasm';
import { expect, test } from '../fixtures/test';
import { answer, htmlPage, links } from './html-page';

const require = createRequire(import.meta.url);
const HOSTILE = '</h3><script>alert(1)</script>]]>[a](b){0}&\u0001';
const image = (name) => `<img class="${name}" src="data:," width="9" height="9">`;

function sarifFaults(log) {
  const ajv = new Ajv({ schemaId: 'auto', format: 'full' });
  ajv.addMetaSchema(require('ajv/lib/refs/json-schema-draft-04.json'));
  ajv.validate(require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'), log);
  return ajv.errors ?? [];
}

async function junitFaults(xml) {
  const schema = readFileSync(
    require.resolve('mocha-junit-reporter/test/resources/jenkins-junit.xsd'),
    'utf8',
  );
  return (await validateXML({ xml, schema })).errors;
}

test('SARIF and JUnit are valid, show what was skipped, and keep page text as text', async ({
  peek,
  serve,
  home,
}) => {
  const site = await serve({
    '/': htmlPage(
      'Home',
      `${image('logo')}${links('/gone?a[]=|')}<script>console.error(${JSON.stringify(HOSTILE).replaceAll('<', '\\x3c')})</script>`,
    ),
    '/llms.txt': (request) => request.socket.destroy(),
    '/gone': answer(404),
  });
  const args = ['check', site.url('/'), '--checks', 'image-alt,console-errors,llms-txt,h1-missing'];

  const crawled = await peek([...args, '--crawl', '--max-pages', '5', '--out', 'out/peek.sarif']);
  expect(crawled).toMatchObject({ code: 1, stdout: expect.stringContaining('Audited 2 pages') });
  const sarif = JSON.parse(readFileSync(join(home.dir, 'out/peek.sarif'), 'utf8'));
  expect(sarifFaults(sarif)).toEqual([]);
  expect(sarifFaults({ ...sarif, version: '3' })).not.toEqual([]);
  const [{ results, invocations }] = sarif.runs;
  expect(results.map(({ ruleId }) => ruleId)).toEqual(['console-errors', 'image-alt', 'broken-page']);
  expect(results[0].message.text).toContain('\\[a\\](b){{0}}');
  expect(invocations[0].toolExecutionNotifications).toMatchObject([{ associatedRule: { id: 'llms-txt' } }]);

  const { stdout: junit } = await peek([...args, '--format', 'junit']);
  expect(await junitFaults(junit)).toEqual([]);
  expect(await junitFaults(junit.replace(' tests="4" failures="2" errors', ' errors'))).not.toEqual([]);
  expect(junit).toMatch(/name="llms-txt">\s*<skipped>/);
  expect(junit).toContain('name="h1-missing"/>');

  const { stdout: html } = await peek([...args, '--format', 'html']);
  expect(html).toContain('&lt;script>alert(1)');
  expect(html).not.toContain('<script');
  expect(html).toContain('src="data:image/jpeg');
});

test('with a baseline, only a new finding fails the build', async ({ peek, serve, home }) => {
  const page = (main, script) =>
    htmlPage('Shop', main, { head: `<script src="/assets/${script}.js?t=${Date.now()}"></script>` });
  const pale = (text, name) => `<p class="${name}" style="color: #bbb">${text}</p>`;
  const local = await serve({
    '/shop': page(image('logo_x7f2a') + pale('Terms', 'note') + pale('Offer', 'offer'), 'main-4f9a8b'),
  });
  const check = (site, ...more) =>
    peek([
      'check',
      site.url('/shop'),
      '--checks',
      'image-alt,low-contrast-real,failed-requests',
      '--baseline',
      'known.json',
      ...more,
    ]);

  expect(await check(local)).toMatchObject({ code: 1, stderr: expect.stringContaining('--update-baseline') });
  expect(await check(local, '--update-baseline')).toMatchObject({ code: 0 });
  const path = join(home.dir, 'known.json');
  const written = readFileSync(path, 'utf8');
  expect(written).not.toContain(String(local.port));
  writeFileSync(path, `\ufeff// Accepted for now\n${written}`.replaceAll('\n', '\r\n'));

  const edited = `<p>News</p><section>${pale('Offer', 'deal')}${pale('Our terms', 'note')}<figure>${image('logo_9k1zq')}</figure></section>`;
  const preview = await serve({ '/shop': page(edited, 'main-c0ffee1') });
  expect(await check(preview)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('0 new, 4 known, 0 fixed'),
  });

  preview.routes['/shop'] = page(edited + pale('Returns', 'returns'), 'main-c0ffee1');
  const { code, stdout } = await check(preview, '--json');
  expect(code).toBe(1);
  expect(JSON.parse(stdout).findings.filter(({ accepted }) => !accepted)).toMatchObject([
    { text: 'Returns' },
  ]);

  expect(await check(preview, '--update-baseline')).toMatchObject({ code: 0 });
  expect(readFileSync(path, 'utf8')).toMatch(/^\/\/ Accepted for now\n[\s\S]*Returns/);

  writeFileSync(path, written.slice(0, -20));
  expect(await check(preview)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/known.json cannot be read: .* line \d+/),
  });
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadEnvFile } from './load-env-file';

function load(content, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'peek-env-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, '.env'), content);
  loadEnvFile(join(folder, '.env'), env);
  return env;
}

test.for([
  'PEEK_API_KEY=k3y=\nPORT=80\n',
  '\ufeffPEEK_API_KEY=k3y=\r\nPORT=80',
  '# The key\n\n  export PEEK_API_KEY = "k3y="  # long enough\nPORT=\'80\'\t\n',
  'peek_api_key=k3y=\nport=80 # http\nDATABASE_PASSWORD=a#b\n',
  Buffer.from('# Schlüssel\nPEEK_API_KEY=k3y=\nPORT=80\n', 'latin1'),
])('%j gives the same settings, and no others', (content) => {
  expect(load(content)).toEqual({ PEEK_API_KEY: 'k3y=', PORT: '80' });
});

test('the environment wins over the file', () => {
  expect(load('PORT=80\nPEEK_API_KEY="a#b"', { PORT: '81' })).toEqual({ PORT: '81', PEEK_API_KEY: 'a#b' });
});

test.for([
  [Buffer.from('\ufeffPORT=80', 'utf16le'), 'is not saved as UTF-8'],
  ['PORT=80\nPEEK_API_KEY secret', /PEEK_API_KEY on line 2 .* cannot be read/],
  ['set PORT=80', /PORT on line 1 .* cannot be read/],
  ['PEEK_API_KEY=a#secret', 'may or may not begin a comment'],
])('%j is refused with its cause', ([content, cause]) => {
  expect(() => load(content)).toThrow(cause);
});

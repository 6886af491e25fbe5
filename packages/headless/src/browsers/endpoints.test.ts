import { afterEach, expect, test, vi } from 'vitest';
import { browserEndpoints } from './endpoints';

afterEach(() => vi.unstubAllEnvs());

function endpointsOf(text) {
  vi.stubEnv('PEEK_BROWSER_ENDPOINT', text);
  return browserEndpoints();
}

test('a list is split between its URLs, and not within one', () => {
  expect(endpointsOf(' ')).toEqual([]);
  expect(endpointsOf('ws://a:1/?x={"a":1,"b":2}, http://b:2\nwss://c/,')).toEqual([
    'ws://a:1/?x={"a":1,"b":2}',
    'http://b:2',
    'wss://c/',
  ]);
});

test('what is no URL is refused without being repeated', () => {
  expect(() => endpointsOf('ws://a:1/,ftp://b/?token=secret')).toThrow(
    /^Address 2 in PEEK_BROWSER_ENDPOINT is not a ws or http URL.$/,
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mayReach, parseAllowance, reachOf } from './address-rule';

const toNumber = (text) => text.split('.').reduce((sum, byte) => sum * 256 + Number(byte), 0);
const bytesOf = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);
const within = (...cidrs) =>
  fc.oneof(
    ...cidrs.map((cidr) => {
      const [start, bits] = cidr.split('/');
      return fc.integer({ min: 0, max: 2 ** (32 - bits) - 1 }).map((offset) => toNumber(start) + offset);
    }),
  );

/** Every way to write one IPv4 address, and every IPv6 address that leads to it. */
function spellings(number) {
  const bytes = bytesOf(number);
  const dotted = bytes.join('.');
  const groups = [number >>> 16, number & 0xffff].map((group) => group.toString(16)).join(':');
  return [
    dotted,
    `${dotted}.`,
    String(number),
    `0x${number.toString(16)}`,
    `0${number.toString(8)}`,
    bytes.map((byte) => `0${byte.toString(8)}`).join('.'),
    bytes.map((byte) => `0X${byte.toString(16).toUpperCase()}`).join('.'),
    `${bytes[0]}.${number & 0xffffff}`,
    `${bytes[0]}.${bytes[1]}.${number & 0xffff}`,
    dotted.replace(/\d/g, (digit) => String.fromCodePoint(0xff10 + Number(digit))),
    dotted.replace(/\d/g, (digit) => `%3${digit}`),
    `::ffff:${dotted}`,
    `[0:0:0:0:0:FFFF:${groups}]`,
    `::ffff:0:${groups}`,
    `::${dotted}`,
    `64:ff9b::${groups}`,
    `2002:${groups}::1`,
    `2a00:1::5efe:${groups}`,
  ];
}

const FORBIDDEN = within(
  '169.254.0.0/16',
  '100.100.100.200/32',
  '168.63.129.16/32',
  '192.0.0.192/32',
  '224.0.0.0/4',
);
const INTERNAL = within(
  '127.0.0.0/8',
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '100.64.0.0/11',
  '0.0.0.0/8',
  '198.18.0.0/15',
);
const PUBLIC = within(
  '1.0.0.0/8',
  '11.0.0.0/8',
  '126.0.0.0/8',
  '128.0.0.0/8',
  '172.32.0.0/11',
  '169.255.0.0/16',
);

const may = (host, address, port, ...allowed) =>
  mayReach({ host, address, port }, allowed.map(parseAllowance));

test.for([
  ['forbidden', FORBIDDEN],
  ['internal', INTERNAL],
  ['public', PUBLIC],
])('an address that is %s stays so in every spelling', ([reach, numbers]) => {
  fc.assert(
    fc.property(numbers, (number) => {
      for (const text of spellings(number)) expect(reachOf(text), text).toBe(reach);
    }),
  );
});

test('no allowance opens a forbidden address', () => {
  fc.assert(
    fc.property(FORBIDDEN, (number) => {
      const allowed = ['0.0.0.0/0', '::/0', 'app.test', bytesOf(number).join('.')];
      for (const address of spellings(number))
        expect(may('app.test', address, 80, ...allowed), address).toBe(false);
    }),
  );
});

test('an IPv6 address outside the global range is never public', () => {
  const groups = fc.array(fc.integer({ min: 0, max: 0xffff }), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(
      fc.oneof(fc.integer({ min: 0x65, max: 0x1fff }), fc.integer({ min: 0x4000, max: 0xffff })),
      groups,
      (first, rest) => {
        expect(reachOf([first, ...rest].map((group) => group.toString(16)).join(':'))).not.toBe('public');
      },
    ),
  );
});

test.for([
  ['internal', ['::1', '::', 'fc00::1', 'fd12:3456::1', 'fec0::1', '2001:db8::1', '240.0.0.1']],
  [
    'forbidden',
    ['fe80::1', 'febf::1', 'fe80::1%eth0', 'fd00:ec2::254', 'fd20:ce::254', 'ff02::1', '2001:0:1::1'],
  ],
  [
    'forbidden',
    ['', 'example.test', '1.2.3.4.5', '256.1.1.1', '1.1.1.1@127.0.0.1', '1.1.1.1/x', '1.1.1.1:80'],
  ],
  ['public', ['2a00:1450::1', '[2606:4700::1]']],
])('%s: %j', ([reach, addresses]) => {
  for (const address of addresses) expect(reachOf(address), address).toBe(reach);
});

test.for([
  [true, 'App.Test.', '10.0.0.1', 80, 'app.test'],
  [false, 'other.test', '10.0.0.1', 80, 'app.test'],
  [false, 'x.app.test', '10.0.0.1', 80, 'app.test'],
  [true, 'x.y.app.test', '10.0.0.1', 80, '*.app.test'],
  [false, 'xapp.test', '10.0.0.1', 80, '*.app.test'],
  [true, 'localhost', '::1', 3000, 'http://localhost:3000/'],
  [false, 'localhost', '::1', 3001, 'localhost:3000'],
  [true, 'any.test', '10.1.2.3', 80, '10.1.0.0/16'],
  [false, 'any.test', '10.2.2.3', 80, '10.1.0.0/16'],
  [false, '127.0.0.2', '127.0.0.2', 80, '127.0.0.1'],
  [true, '::1', '::1', 8080, '[::1]:8080'],
  [true, 'any.test', 'fd12::5', 80, 'fd12::/16'],
])('%s: %s at %s, port %d, with --allow-host %s', ([verdict, ...rest]) => {
  expect(may(...rest)).toBe(verdict);
});

test('an allowance that could mean something else is not taken', () => {
  for (const text of [
    '',
    '*',
    'a*.test',
    'app.test/admin',
    'app.test/8',
    '10.1/16',
    '10.0.0.0/33',
    'app.test:0',
    'app.test:x',
    'me@app.test',
  ])
    expect(parseAllowance(text), text).toBeUndefined();
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SHARED_ACTION_TYPES } from './action';
import { gate, levelOf } from './gate';
import { policySchema } from './policy';

const ORIGINS = ['http://localhost:3000', 'https://app.example', 'https://bank.example'];
const [APP] = ORIGINS;
const NOW = 1_000;
const OPEN = { policy: policySchema.parse({}) };
const RANK = { deny: 0, ask: 1, allow: 2 };
const INPUT_TYPES = SHARED_ACTION_TYPES.filter((type) => type !== 'wait');

const origin = fc.constantFrom(...ORIGINS);
const tabId = fc.constantFrom(1, 2);
const granted = fc.record({
  sites: fc.dictionary(
    origin,
    fc.record({ level: fc.constantFrom(0, 1, 2, 3, 3, 3, 3), maskTyping: fc.boolean() }),
    {
      minKeys: 2,
    },
  ),
  tabGrants: fc.array(fc.record({ tabId, origin, until: fc.constantFrom(NOW - 1, NOW, NOW + 1) })),
  allowances: fc.dictionary(origin, fc.subarray([...SHARED_ACTION_TYPES, 'borrow_login'])),
});
const request = fc
  .record({
    type: fc.constantFrom(...INPUT_TYPES),
    tabId,
    origin,
    frameOrigin: origin,
    texts: fc.subarray(['Save', 'Archive', 'Sender']),
    approved: fc.constantFrom(undefined, []),
  })
  .map((made) => (made.type === 'navigate' ? { ...made, url: `${made.origin}/next` } : made));

const holds = (check) => fc.assert(fc.property(request, granted, check), { seed: 5, numRuns: 1_000 });
const kindOf = (asked, given, policy = OPEN) => gate(asked, given, policy, NOW).kind;

test('input is denied exactly when the page or the frame is below level 3', () =>
  holds((asked, given) => {
    const low = [asked.origin, asked.frameOrigin].some((each) => levelOf(given, asked.tabId, each, NOW) < 3);
    expect(kindOf(asked, given) === 'deny').toBe(low);
  }));

test('nothing but an approval of that term allows a destructive action', () =>
  holds((asked, given) => {
    const deleting = { ...asked, texts: [...asked.texts, 'DELETE it'] };
    const denied = kindOf(asked, given) === 'deny';
    expect(kindOf(deleting, given)).toBe(denied ? 'deny' : 'ask');
    expect(kindOf({ ...deleting, approved: ['send'] }, given)).toBe(denied ? 'deny' : 'ask');
    expect(kindOf({ ...deleting, approved: ['delete'] }, given)).toBe(denied ? 'deny' : 'allow');
  }));

test('a policy only tightens, and one that cannot be read denies', () =>
  holds((asked, given) => {
    const policy = policySchema.parse({ destructiveTerms: ['archive'], blockedOrigins: ['bank.example'] });
    expect(RANK[kindOf(asked, given, { policy })]).toBeLessThanOrEqual(RANK[kindOf(asked, given)]);
    if (asked.texts.includes('Archive')) expect(kindOf(asked, given, { policy })).not.toBe('allow');
    if (asked.frameOrigin.includes('bank')) expect(kindOf(asked, given, { policy })).toBe('deny');
    expect(kindOf(asked, given, { fault: 'a comma is missing' })).toBe('deny');
  }));

test('grants that have run out, or are for other tabs, count for nothing', () =>
  holds((asked, given) => {
    const tabGrants = given.tabGrants.filter((grant) => grant.tabId === asked.tabId && grant.until > NOW);
    expect(gate(asked, given, OPEN, NOW)).toEqual(gate(asked, { ...given, tabGrants }, OPEN, NOW));
  }));

test('no level or allowance skips the prompt for a login or for another origin', () =>
  holds((asked, given) => {
    const unapproved = { ...asked, approved: undefined };
    expect(kindOf({ ...unapproved, type: 'borrow_login' }, given)).not.toBe('allow');
    expect(kindOf({ ...unapproved, type: 'navigate', url: 'https://other.example/' }, given)).not.toBe(
      'allow',
    );
  }));

test('a pause of the page or the frame denies all but reading', () =>
  holds((asked, given) => {
    for (const each of [asked.origin, asked.frameOrigin]) {
      const paused = { ...given, sites: { ...given.sites, [each]: { level: 3, paused: true } } };
      for (const type of [asked.type, 'suggest', 'borrow_login', 'ask_user'])
        expect(gate({ ...asked, type }, paused, OPEN, NOW)).toMatchObject({ refusal: 'paused' });
    }
  }));

test('no level or allowance skips the prompt for a picture of a site that is not recorded', () =>
  holds((asked, given) => {
    const picture = { ...asked, type: 'screenshot', approved: undefined, pictured: ['https://mail.example'] };
    for (const site of [{ level: 0 }, { level: 3, paused: true }])
      expect(kindOf(picture, { ...given, sites: { ...given.sites, 'https://mail.example': site } })).not.toBe(
        'allow',
      );
    const policy = policySchema.parse({ blockedOrigins: ['mail.example'] });
    expect(kindOf({ ...picture, approved: [] }, given, { policy })).toBe('deny');
  }));

const asked = { tabId: 1, origin: APP, frameOrigin: APP, texts: [] };
const at = (level, allowed = []) => ({
  sites: { [APP]: { level: level === 4 ? 1 : level, maskTyping: false } },
  tabGrants: level === 4 ? [{ tabId: 1, origin: APP, until: NOW + 1 }] : [],
  allowances: { [APP]: allowed },
});

test.each([
  [{ type: 'read' }, 'deny allow allow allow allow'],
  [{ type: 'suggest' }, 'deny deny allow allow allow'],
  [{ type: 'borrow_login' }, 'deny ask ask ask ask'],
  [{ type: 'rerun_login' }, 'deny ask ask ask ask'],
  [{ type: 'wait' }, 'deny deny deny allow allow'],
  [{ type: 'evaluate', approved: [] }, 'deny deny deny deny deny'],
  [{ type: 'click' }, 'deny deny deny ask allow'],
  [{ type: 'navigate', url: `${APP}/orders` }, 'deny deny deny ask allow'],
  [{ type: 'navigate', url: `${APP}/account/logOut` }, 'deny deny deny ask ask'],
  [{ type: 'navigate', url: 'javascript:alert(1)', approved: [] }, 'deny deny deny deny deny'],
  [{ type: 'navigate', url: 'file:///tmp/notes.txt', approved: [] }, 'deny deny deny deny deny'],
])('%j, from level 0 to 4', (what, expected) => {
  expect([0, 1, 2, 3, 4].map((level) => kindOf({ ...asked, ...what }, at(level))).join(' ')).toBe(expected);
});

test('an allowance covers its own type of action only', () => {
  expect(kindOf({ ...asked, type: 'click' }, at(3, ['click']))).toBe('allow');
  expect(kindOf({ ...asked, type: 'fill' }, at(3, ['click']))).toBe('ask');
});

test("an allowance for a rerun's login holds on loopback alone, and lends it for nothing else", () => {
  const remote = 'https://app.example';
  const given = { ...at(1), allowances: { [APP]: ['rerun_login'], [remote]: ['rerun_login'] } };
  given.sites[remote] = given.sites[APP];
  expect(kindOf({ ...asked, type: 'rerun_login' }, given)).toBe('allow');
  expect(kindOf({ ...asked, type: 'borrow_login' }, given)).toBe('ask');
  expect(kindOf({ ...asked, type: 'rerun_login', origin: remote, frameOrigin: remote }, given)).toBe('ask');
});

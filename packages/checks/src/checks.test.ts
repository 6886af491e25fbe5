import { describe, expect, test } from 'vitest';
import { CHECKS } from './checks';
import { judgeCapture } from './judge-capture';

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const grey = (level) => [level, level, level];
const element = { frame: 0, index: 0, shape: 'p' };

const run = (more) => ({ element, text: 'Words', fontSize: 16, fontWeight: 400, ...more });
const on = (darkest, lightest = darkest, ink = darkest) => ({ darkest, lightest, ink });
const painted = (color, patches, { text, fill, ...more } = {}) => ({
  paint: {
    texts: [{ runs: [run(text)], fill: color && { color, alpha: 1, ...fill }, patches, ...more }],
    unseen: {},
  },
});
const cut = (more, text) => ({
  texts: [run({ cuts: [{ axis: 'x', pixels: 20, share: 0.3, ...more }], ...text })],
});
const covered = (share) => painted(BLACK, [], { cover: { element, share, paints: 'box' } });
const page = (more) => ({
  document: {
    url: 'https://shop.test/a',
    title: '',
    meta: {},
    robots: [],
    canonicals: [],
    jsonLd: [],
    h1s: [],
    ...more,
  },
});
const meta = (tags) => page({ meta: tags });
const image = (more) => ({
  images: [{ element, url: 'a.png', broken: false, reservesSpace: true, ...more }],
});
const font = (more) => ({ fonts: [{ family: 'Inter', urls: [], element, users: 2, ...more }] });
const reference = (attribute, more) => ({
  ids: { references: [{ element, attribute, missing: ['x'], role: '', ...more }] },
});
const links = (...anchors) => ({
  ...page(),
  anchors: anchors.map((more) => ({ element, url: '', text: '', target: '', ...more })),
});
const form = (more) => ({
  forms: { forms: [{ element, fields: 2, textFields: 2, submitButtons: 0, otherButtons: 0, ...more }] },
});
const field = (more) => ({ forms: { fields: [{ element, ...more }] } });
const robots = (text) => ({
  ...page(),
  robotsTxt: { url: 'https://shop.test/robots.txt', status: 200, text },
});
const llms = (text, status = 200) => ({ llmsTxt: { text, status } });
const axe = (impact, tags, rule = 'label') => ({
  axe: { violations: [{ rule, impact, tags, nodes: [{ element }] }], undecided: [] },
});
const bands = (name, good, poor) => [
  ['at its limit', { vitals: { [name]: good } }, 'pass'],
  ['beyond it', { vitals: { [name]: poor } }, 'warning'],
  ['poor', { vitals: { [name]: poor * 1.01 } }, 'error'],
  ['not measured', { vitals: {} }, 'skipped'],
];
const OPEN_GRAPH = {
  'og:title': 'a',
  'og:description': 'b',
  'og:url': 'c',
  'og:image': 'https://shop.test/a.png',
};

/** By check: what the case is, the capture, the outcome, and the contrast level where it matters. */
const CASES = {
  'low-contrast-real': [
    ['4.54 to 1', painted(grey(0x76), [on(WHITE)]), 'pass'],
    ['4.48 to 1', painted(grey(0x77), [on(WHITE)]), 'error'],
    ['4.54 to 1, at AAA', painted(grey(0x76), [on(WHITE)]), 'error', 'AAA'],
    ['large', painted(grey(0x90), [on(WHITE)], { text: { fontSize: 24 } }), 'pass'],
    [
      'bold and 14 points',
      painted(grey(0x90), [on(WHITE)], { text: { fontSize: 18.67, fontWeight: 700 } }),
      'pass',
    ],
    ['one character on white', painted(WHITE, [on(BLACK), on(WHITE)]), 'error'],
    ['each character with some dark around it', painted(WHITE, [on(BLACK, WHITE)]), 'pass'],
    ['translucent', painted(BLACK, [on(WHITE)], { fill: { alpha: 0.3 } }), 'error'],
    [
      'faded with its background',
      painted(WHITE, [on(grey(100))], { fill: { alpha: 0.6, fadedBacking: BLACK } }),
      'pass',
    ],
    ['read from thin ink alone, near the limit', painted(undefined, [on(WHITE, WHITE, grey(0x80))]), 'pass'],
    ['read from ink alone, far under it', painted(undefined, [on(WHITE, WHITE, grey(0xcc))]), 'warning'],
    ['white on white', painted(WHITE, [], { blankOn: WHITE }), 'warning'],
    ['black, but leaving no ink', painted(BLACK, [], { blankOn: WHITE }), 'pass'],
    ['disabled', painted(grey(0xcc), [on(WHITE)], { text: { incidental: 'disabled' } }), 'pass'],
    ['no language', painted(grey(0xcc), [on(WHITE)], { text: { text: '* * *' } }), 'pass'],
    ['not looked at', { paint: { texts: [], unseen: { 'too far': 3 } } }, 'skipped'],
  ],
  'text-clipped': [
    ['much', cut(), 'error'],
    ['little', cut({ share: 0.05 }), 'warning'],
    ['an ellipsis', cut({ intent: 'ellipsis' }), 'info'],
    ['aria-hidden', cut({}, { incidental: 'aria-hidden' }), 'pass'],
  ],
  overlap: [
    ['half', covered(0.5), 'error'],
    ['a word', covered(0.15), 'warning'],
    ['a corner', covered(0.03), 'pass'],
  ],
  'offscreen-overflow': [
    ['a culprit', { overflow: { culprits: [{ element, pixels: 9 }] } }, 'error'],
    ['none', { overflow: { culprits: [] } }, 'pass'],
  ],
  'font-fallback': [
    ['in use', font(), 'warning'],
    ['unused', font({ users: 0 }), 'pass'],
    ['not recorded', font({ unrecorded: true }), 'skipped'],
  ],
  'broken-image': [
    ['broken', image({ broken: true }), 'error'],
    ['not recorded', image({ broken: true, unrecorded: true }), 'skipped'],
    ['sound', image(), 'pass'],
  ],
  'image-size-missing': [
    ['unsized', image({ reservesSpace: false }), 'warning'],
    ['sized', image(), 'pass'],
  ],
  'small-text': [
    ['11px', { texts: [run({ fontSize: 11 })] }, 'warning'],
    [
      '12px, or a subscript',
      { texts: [run({ fontSize: 12 }), run({ fontSize: 9, isScript: true })] },
      'pass',
    ],
  ],
  'favicon-missing': [
    ['none', page(), 'info'],
    ['linked', page({ hasIconLink: true }), 'pass'],
  ],
  'body-background-missing': [
    ['none', page(), 'info'],
    ['set', page({ hasBackground: true }), 'pass'],
  ],
  axe: [
    ['a serious WCAG failure', axe('serious', ['wcag412']), 'error'],
    ['best practice', axe('serious', ['best-practice']), 'warning'],
    ['region', axe('moderate', ['best-practice'], 'region'), 'info'],
    ['undecided', { axe: { violations: [], undecided: [{ rule: 'bypass', reason: '?' }] } }, 'skipped'],
  ],
  'aria-reference-missing': [
    ['a label', reference('aria-labelledby'), 'warning'],
    ['an open combobox', reference('aria-controls', { role: 'combobox', expanded: true }), 'error'],
    ['a closed one', reference('aria-controls', { role: 'combobox' }), 'info'],
  ],
  'duplicate-id': [['twice', { ids: { duplicates: [{ id: 'a', element, count: 2 }] } }, 'warning']],
  'multiple-h1': [
    ['two', page({ h1s: [{ element }, { element }] }), 'warning'],
    ['one', page({ h1s: [{ element }] }), 'pass'],
  ],
  'h1-missing': [['none', page(), 'warning']],
  'skip-link-missing': [
    ['fifth', links({}, {}, {}, {}, { jumps: true }), 'pass'],
    ['sixth', links({}, {}, {}, {}, {}, { jumps: true }), 'warning'],
    ['nothing to skip', links({}), 'pass'],
  ],
  'page-title': [
    ['none', page(), 'error'],
    ...[14, 15, 60, 61].map((length) => [
      length,
      page({ title: '🛒'.repeat(length) }),
      length % 15 ? (length < 15 ? 'info' : 'warning') : 'pass',
    ]),
  ],
  'meta-description': [0, 49, 50, 160, 161].map((length) => [
    length,
    meta({ description: 'a'.repeat(length) }),
    length && length % 10 === 0 ? 'pass' : length === 49 ? 'info' : 'warning',
  ]),
  'viewport-tag': [
    ['no width', meta({ viewport: 'user-scalable=yes' }), 'warning'],
    ['sound', meta({ viewport: 'width=device-width' }), 'pass'],
  ],
  'canonical-url': [
    ['none', page(), 'info'],
    ['one, twice', page({ canonicals: ['a', 'a'] }), 'pass'],
    ['two', page({ canonicals: ['a', 'b'] }), 'warning'],
  ],
  'open-graph': [
    ['none', page(), 'info'],
    ['whole', meta(OPEN_GRAPH), 'pass'],
    ['no URL', meta({ ...OPEN_GRAPH, 'og:url': '' }), 'warning'],
    ['a relative image', meta({ ...OPEN_GRAPH, 'og:image': '/a.png' }), 'warning'],
  ],
  'twitter-card': [
    ['none', page(), 'info'],
    ['sound', meta({ 'twitter:card': 'summary' }), 'pass'],
  ],
  'json-ld': [
    ['none', page(), 'info'],
    ['one of two broken', page({ jsonLd: ['{}', '{,}'] }), 'error'],
  ],
  noindex: [
    ['"none"', { ...page({ robots: ['NONE'] }), headers: {} }, 'warning'],
    ['a header', { ...page(), headers: { 'x-robots-tag': 'googlebot: noindex' } }, 'warning'],
    ['no image preview', { ...page({ robots: ['max-image-preview: none'] }), headers: {} }, 'pass'],
    ['headers unknown', { ...page(), headers: null }, 'skipped'],
  ],
  'robots-search': [
    ['all', robots('User-agent: *\nDisallow: /'), 'error'],
    ['one', robots('User-agent: Bingbot\nDisallow: /'), 'warning'],
    ['another page', robots('User-agent: *\nDisallow: /b'), 'pass'],
  ],
  'robots-ai': [
    ['one', robots('User-agent: ClaudeBot\nDisallow: /'), 'warning'],
    ['a search crawler', robots('User-agent: Bingbot\nDisallow: /'), 'pass'],
  ],
  'llms-txt': [
    ['none', llms('', 404), 'info'],
    ['an HTML fallback', llms('\n<!DOCTYPE html>\n# Not a heading'), 'info'],
    ['no H1', llms('## Docs'), 'warning'],
    ['an underlined H1', llms('Shop\r\n====\r\n'), 'pass'],
    ['a server error', llms('', 502), 'skipped'],
  ],
  'webmcp-forms': [
    ['no description', form({ toolName: 'buy' }), 'warning'],
    ['not annotated', form(), 'info'],
    ['annotated', form({ toolName: 'buy', toolDescription: 'Buys' }), 'pass'],
  ],
  'webmcp-tools': [
    ['a bad name', { webTools: [{ name: 'buy it', description: 'Buys' }] }, 'warning'],
    ['no description', { webTools: [{ name: 'buy', description: ' ' }] }, 'warning'],
    ['a bad schema', { webTools: [{ name: 'buy', description: 'Buys', inputSchema: '[]' }] }, 'warning'],
    ['sound', { webTools: [{ name: 'buy', description: 'Buys', inputSchema: '{"type":"object"}' }] }, 'pass'],
  ],
  'console-errors': [
    ['one', { consoleErrors: [{ latest: { source: 'uncaught', message: 'x' }, count: 2 }] }, 'error'],
  ],
  'failed-requests': [
    ['one', { failedRequests: [{ latest: { url: '/a', status: 500 }, count: 1 }] }, 'error'],
  ],
  'form-no-submit': [
    ['two fields', form(), 'warning'],
    ['one, which Enter submits', form({ textFields: 1 }), 'info'],
    ['a button', form({ submitButtons: 1 }), 'pass'],
  ],
  'submit-outside-form': [['one', { forms: { straySubmits: [element] } }, 'warning']],
  'external-link-target': [
    ['the same tab', links({ external: true }), 'info'],
    ['a new one', links({ external: true, target: '_BLANK' }, {}), 'pass'],
  ],
  'autocomplete-off': [['off', field({ autocompleteOff: true }), 'info']],
  'required-fields': [
    ['one', field({ required: true }), 'info'],
    ['none', field(), 'pass'],
  ],
  lcp: bands('lcp', 2_500, 4_000),
  cls: bands('cls', 0.1, 0.25),
  inp: bands('inp', 200, 500),
  fcp: bands('fcp', 1_800, 3_000),
  ttfb: bands('ttfb', 800, 1_800),
  'blocking-time': bands('blockingTime', 200, 600),
  'dom-content-loaded': bands('domContentLoaded', 2_500, 4_000),
  'load-time': bands('load', 5_000, 8_000),
  'page-weight': bands('resourceBytes', 2_731_008, 4_096_000),
};

describe.for(Object.keys(CASES))('%s', (id) => {
  test.for(CASES[id])('%s', ([, parts, outcome, level = 'AA']) => {
    const { verdicts, skipped } = judgeCapture(
      [CHECKS.find((check) => check.id === id)],
      { parts, missing: {} },
      level,
    );
    const crashes = skipped.filter(({ reason }) => /crashed|capture has no/.test(reason));
    const outcomes = [...verdicts.map(({ severity }) => severity), ...skipped.map(() => 'skipped')];
    expect([crashes, outcomes.join() || 'pass']).toEqual([[], outcome]);
  });
});

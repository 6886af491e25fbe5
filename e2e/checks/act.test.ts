import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { closeBrowser } from '@peek/headless/browser';
import { HeadlessSession } from '@peek/headless/session/session';
import { checkView } from '@peek/mcp/check-view';
import { Services } from '@peek/mcp/services';
import { DEFAULT_VIEWPORT } from '@peek/protocol/viewport';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serveSite } from '../fixtures/site';
import { keepLocal } from './keep-local';

const ROOT = process.env.PEEK_REFERENCE_DATA && join(process.env.PEEK_REFERENCE_DATA, 'act');

/** The checks that answer each kind of ACT rule. */
const ANSWERS = {
  'image-name': { checks: ['image-alt', 'role-img-alt', 'input-image-alt', 'svg-img-alt'] },
  'link-name': { checks: ['link-name', 'area-alt', 'aria-command-name'] },
  'button-name': { checks: ['button-name', 'input-button-name', 'aria-command-name'] },
  'field-name': { checks: ['label', 'select-name', 'aria-input-field-name', 'aria-toggle-field-name'] },
  'html-lang': { checks: ['html-has-lang', 'html-lang-valid'] },
  'page-title': { checks: ['document-title'] },
  'valid-role': { checks: ['aria-roles'] },
  'aria-idref': { checks: ['aria-reference-missing'] },
  'heading-name': { checks: ['empty-heading'] },
  contrast: { checks: ['low-contrast-real'] },
  'contrast-enhanced': { checks: ['low-contrast-real'], contrastLevel: 'AAA' },
  'clipped-text': { checks: ['text-clipped'] },
};

// One page visits them all, since a context for each would take minutes.
describe.skipIf(!ROOT)('the W3C ACT test cases', () => {
  let site;
  let session;
  beforeAll(async () => {
    site = keepLocal(await serveSite({}, { root: ROOT }));
    session = await HeadlessSession.open();
  });
  afterAll(() => Promise.all([closeBrowser(), site.close()]));

  test.for(Object.keys(ANSWERS))('%s comes out as expected', { timeout: 400_000 }, async (kind) => {
    const cases = JSON.parse(readFileSync(join(ROOT, 'index.json'), 'utf8')).cases.filter(
      ({ check }) => check === kind,
    );
    const call = {
      signal: new AbortController().signal,
      deadline: Date.now() + 400_000,
      progress: () => {},
      services: new Services(),
    };
    const wrong = [];
    for (const { ruleId, title, file, expected, viewport = DEFAULT_VIEWPORT } of cases) {
      await session.page.setViewportSize(viewport);
      await session.page.goto(site.url(`/${file}`));
      const { counts, skipped, findings } = await checkView(
        await session.view(),
        { ...ANSWERS[kind], crops: 0 },
        call,
      );
      const fails = counts.error + counts.warning > 0;
      const crashed = skipped.some(({ reason }) => /failed|crashed/.test(reason));
      if (crashed || fails !== (expected === 'failed')) wrong.push({ ruleId, title, skipped, findings });
    }
    expect(cases.length).toBeGreaterThan(0);
    expect(wrong).toEqual([]);
  });
});

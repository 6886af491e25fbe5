import { selectChecks } from '@peek/checks/select-checks';
import { brokenPage, SITE_CHECKS } from '@peek/checks/site/site-checks';

/** The ids of the checks that names choose for a page; `axe` stands for axe-core's usual rules. */
export async function pageCheckIds(names: string[] | undefined, scoped: boolean): Promise<string[]> {
  const { checks, axeRules } = await selectChecks(names, { scoped });
  return [...checks.map(({ id }) => id).filter((id) => id !== 'axe' || axeRules.usual), ...axeRules.named];
}

/** The same for a crawl, where names may also choose the site's checks. A broken page is always reported. */
export async function auditedChecks(given: string[] = [], scoped: boolean) {
  const names = given.flatMap((name) => name.toLowerCase().split(/[\s,]+/)).filter(Boolean);
  const pageNames = names.filter((name) => !SITE_CHECKS.some(({ id }) => id === name));
  const site = SITE_CHECKS.filter(
    (check) =>
      check === brokenPage ||
      names.length === 0 ||
      names.includes(check.id) ||
      names.includes(check.category),
  );
  const page = names.length > 0 && pageNames.length === 0 ? [] : await pageCheckIds(pageNames, scoped);
  return { pageNames: page.length > 0 ? pageNames : undefined, ids: [...page, ...site.map(({ id }) => id)] };
}

import type { BrowserContext } from 'playwright-core';

/** Cookies ignore ports and often subdomains, so a page of another origin could be handed those that `own` lent. */
export async function confineCookies(
  context: BrowserContext,
  own: string,
  cookies: { domain: string }[],
): Promise<void> {
  const getsCookies = ({ origin, hostname }: URL) =>
    origin !== own &&
    cookies.some(
      ({ domain }) => domain === hostname || (domain[0] === '.' && `.${hostname}`.endsWith(domain)),
    );
  await context.route(getsCookies, (route) =>
    route.request().isNavigationRequest() ? route.abort('blockedbyclient') : route.fallback(),
  );
}

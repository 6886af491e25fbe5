import type { PageLink } from '@peek/injected/page-facts';
import { destructiveTerm, destructiveTermInUrl } from '@peek/protocol/destructive';
import { webOrigin } from '@peek/protocol/origins';
import type { LeftOut } from '@peek/protocol/report';

const FILE =
  /\.(pdf|zip|gz|tgz|bz2|xz|7z|rar|tar|dmg|exe|msi|pkg|deb|rpm|apk|iso|bin|csv|tsv|xlsx?|docx?|pptx?|od[tsp]|epub|ics|png|jpe?g|gif|webp|avif|svg|ico|mp[34]|mov|webm|wav|ogg|woff2?|ttf|xml|rss|atom|json|txt)$/i;
const ROUTE = /^#[!/]/;

export interface Site {
  origin: string;
  /** Beyond the built-in list. */
  destructiveTerms: readonly string[];
}

export type Refusal = Omit<LeftOut, 'url'>;

/** Why a crawl must not follow a link, if it must not. */
export function refusalOf(link: PageLink, { origin, destructiveTerms }: Site): Refusal | undefined {
  if (webOrigin(link.url) !== origin) return { reason: 'external' };
  const term = harmOf(link, destructiveTerms);
  if (term) return { reason: 'destructive', detail: term };
  return link.download || FILE.test(new URL(link.url).pathname) ? { reason: 'download' } : undefined;
}

/** Without a fragment that only jumps within the page. */
export function withoutJump(url: string): string {
  return ROUTE.test(new URL(url).hash) ? url : url.replace(/#.*/s, '');
}

/** The term or the method by which following a link may log out or change something. */
export function harmOf(link: PageLink, destructiveTerms: readonly string[]): string | undefined {
  return (
    destructiveTermInUrl(link.url, destructiveTerms) ??
    destructiveTerm(link.texts, destructiveTerms) ??
    link.method
  );
}

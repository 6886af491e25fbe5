import { clip, collapseSpace } from '@peek/protocol/text';
import { queryDeep } from './composed-tree';
import { hasTarget } from './gather/anchors';

const MAX_LINKS = 5_000;
const MAX_TEXT_CHARS = 300;

export interface PageLink {
  url: string;
  /** Its text, and all else that names it. */
  texts: string[];
  download?: boolean;
  /** The method that Rails, Turbo or htmx would send in place of GET. */
  method?: string;
  /** Its fragment names nothing on this page, so it may be a route. */
  strayFragment?: boolean;
}

export interface PageFacts {
  title: string;
  description?: string;
  canonical?: string;
  links: PageLink[];
}

/** What a crawl needs of a rendered page. Hidden links count, since a closed menu leads to pages too. */
export function readPageFacts(): PageFacts {
  const description = document.querySelector<HTMLMetaElement>('meta[name=description i]')?.content;
  return {
    title: tidy(document.title),
    description: tidy(description) || undefined,
    canonical: document.querySelector<HTMLLinkElement>('link[rel~=canonical i]')?.href,
    links: queryDeep(document, 'a[href], area[href]').slice(0, MAX_LINKS).flatMap(linkOf),
  };
}

export function linkOf(element: Element): PageLink[] {
  const url = URL.parse(element.getAttribute('href') ?? '', document.baseURI);
  if (!url) return [];
  const labels = [element, ...element.querySelectorAll('[alt], [aria-label], [title]')].flatMap((part) =>
    ['aria-label', 'title', 'alt'].map((name) => part.getAttribute(name)),
  );
  const root = element.getRootNode() as Document | ShadowRoot;
  const labelledBy = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  // The text of a web component's link is slotted in from its host.
  const slotted = [...element.querySelectorAll('slot')].flatMap((slot) => slot.assignedNodes());
  const naming = [
    element,
    ...element.children,
    ...slotted,
    ...labelledBy.map((id) => root.getElementById(id)),
  ];
  const method =
    element.getAttribute('data-method') ??
    element.getAttribute('data-turbo-method') ??
    ['delete', 'post', 'put', 'patch'].find((verb) => element.hasAttribute(`hx-${verb}`));
  const samePage = url.href.split('#')[0] === location.href.split('#')[0];
  const fragment = url.hash.slice(1);
  return [
    {
      url: url.href,
      texts: [...new Set([...naming.map((node) => node?.textContent), ...labels].map(tidy))].filter(Boolean),
      download: element.hasAttribute('download'),
      method: method?.toUpperCase().match(/^(DELETE|POST|PUT|PATCH)$/)?.[0],
      strayFragment: samePage && !/^(top)?$/i.test(fragment) && !hasTarget(fragment),
    },
  ];
}

function tidy(text: string | null | undefined): string {
  return clip(collapseSpace(text ?? ''), MAX_TEXT_CHARS);
}

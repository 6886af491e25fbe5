import type { DocumentFacts } from '@peek/protocol/capture';
import { clip, collapseSpace } from '@peek/protocol/text';
import { cssColor } from './css-color';
import type { Survey } from './survey';

/** Undefined for an SVG or XML document, which has no head to judge. */
export function gatherDocument(survey: Survey): Omit<DocumentFacts, 'url'> | undefined {
  if (document.documentElement?.localName !== 'html') return undefined;
  const attributes = (selector: string, name: string): string[] =>
    [...document.querySelectorAll(selector)]
      .map((element) => element.getAttribute(name)?.trim() ?? '')
      .filter(Boolean);
  const meta = [...document.querySelectorAll('meta')].flatMap((tag) =>
    [tag.name, tag.getAttribute('property')].flatMap((name) =>
      name ? [[name.toLowerCase(), collapseSpace(tag.content)] as const] : [],
    ),
  );
  return {
    title: document.title.trim(),
    meta: Object.fromEntries(meta.reverse()),
    robots: attributes('meta:is([name=robots i], [name=googlebot i])', 'content'),
    canonicals: [...document.querySelectorAll<HTMLLinkElement>('link[rel~=canonical i]:not([href=""])')]
      .map((link) => link.href)
      .filter(Boolean),
    hasIconLink: attributes('link[rel~=icon i]', 'href').length > 0,
    jsonLd: [...document.querySelectorAll('script[type="application/ld+json" i]')].map(
      (script) => script.textContent,
    ),
    h1s: survey
      .everywhere('h1')
      .filter((heading) => heading.checkVisibility({ visibilityProperty: true }))
      .map((heading) => ({
        element: survey.capture(heading),
        text: clip(collapseSpace(heading.textContent), 60),
      })),
    hasMain: survey.everywhere('main, [role=main]').length > 0,
    hasBackground:
      meta.some(([name]) => name === 'color-scheme') ||
      [document.documentElement, document.body].some(hasBackground),
  };
}

function hasBackground(element: Element | null): boolean {
  if (!element) return false;
  const { backgroundColor, backgroundImage, colorScheme } = getComputedStyle(element);
  return cssColor(backgroundColor).alpha > 0 || backgroundImage !== 'none' || colorScheme !== 'normal';
}

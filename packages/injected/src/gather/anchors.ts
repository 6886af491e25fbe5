import type { Anchor } from '@peek/protocol/capture';
import { clip, collapseSpace } from '@peek/protocol/text';
import type { Survey } from './survey';

/** The links that are rendered, on screen or not: those of the document in order, then those of shadow roots. */
export function gatherAnchors(survey: Survey): Anchor[] {
  const baseTarget = document.querySelector('base[target]')?.getAttribute('target');
  const here = URL.parse(document.baseURI);
  return survey.shown('a[href]').flatMap((link) => {
    const href = link.getAttribute('href') ?? '';
    const url = URL.parse(href, document.baseURI);
    if (!url) return [];
    const samePage = href.startsWith('#') || url.href.split('#')[0] === location.href.split('#')[0];
    return {
      element: survey.capture(link),
      url: url.href,
      text: clip(collapseSpace(link.textContent), 40),
      target: link.getAttribute('target') ?? baseTarget ?? '',
      external: /^https?:$/.test(url.protocol) && siteOf(url) !== siteOf(here),
      jumps: samePage && hasTarget(url.hash.slice(1)),
      inNavigation: link.closest('nav, [role=navigation]') !== null,
    };
  });
}

function siteOf(url: URL | null): string | undefined {
  return url?.host.replace(/^www\./, '');
}

export function hasTarget(fragment: string): boolean {
  if (!fragment) return false;
  const name = new URLSearchParams(`name=${fragment}`).get('name') ?? fragment;
  return document.getElementById(name) !== null || document.getElementsByName(name).length > 0;
}

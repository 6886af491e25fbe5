import { groupBy } from '@peek/protocol/group-by';
import type { FollowedLink } from '@peek/protocol/probes';
import { clip, plural } from '@peek/protocol/text';
import type { Fault, Judging } from '../check';

/** These turn a client away, and say nothing of whether the page is there. */
const REFUSALS = [401, 403, 407, 429, 999];

export function linkFaults(links: FollowedLink[], { skip }: Judging): Fault[] {
  const doubtOf = ({ untried, status = 0 }: FollowedLink) =>
    untried ?? (REFUSALS.includes(status) ? `refused peek with status ${status}` : undefined);
  for (const [doubt, own] of groupBy(links, doubtOf)) {
    const urls = [...new Set(own.map(({ url }) => clip(url, 100)))];
    if (doubt)
      skip(`Not checked: ${plural(urls.length, 'URL')} that ${doubt} (${urls.slice(0, 3).join(', ')}).`);
  }
  return links.flatMap((link): Fault[] => {
    const { element, url, status, failure, strayFragment } = link;
    const found = { element, evidence: { url, status }, like: url };
    if (strayFragment)
      return [
        { ...found, severity: 'info', message: `No element has the id that ${clip(url, 160)} points to.` },
      ];
    if (doubtOf(link) || (!failure && (status ?? 0) < 400)) return [];
    return [
      {
        ...found,
        severity: 'error',
        message: `The link to ${clip(url, 160)} is broken: ${failure ?? `status ${status}`}.`,
      },
    ];
  });
}

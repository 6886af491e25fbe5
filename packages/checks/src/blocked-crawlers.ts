import { type SiteFile, Unavailable } from '@peek/protocol/capture';
import robotsParser from 'robots-parser';

/** Those of the crawlers that a robots.txt keeps from a URL, each with the line that does it. */
export function blockedCrawlers(
  file: SiteFile,
  url: string,
  crawlers: string[],
): { crawler: string; line: number }[] {
  if (file.status >= 500) throw new Unavailable(`robots.txt answered with status ${file.status}.`);
  // RFC 9309, 2.3.1.3: with no file, all may be crawled.
  if (file.status >= 400) return [];
  const rules = robotsParser(file.url, file.text);
  return crawlers
    .filter((crawler) => rules.isAllowed(url, crawler) === false)
    .map((crawler) => ({ crawler, line: rules.getMatchingLineNumber(url, crawler) }));
}

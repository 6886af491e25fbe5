import { selectAll, selectOne } from 'css-select';
import { DomUtils, parseDocument } from 'htmlparser2';
import { z } from 'zod';

export interface SearchResult {
  title: string;
  url: string;
  snippet: string;
}

export interface Engine {
  name: string;
  /** The environment variable that holds its address. */
  setting: string;
  /** What to do when it answers with no list of results. */
  remedy: string;
  urlOf(address: string, query: string): URL;
  /** Undefined, or throws, if the body is no list of results. */
  read(body: string): SearchResult[] | undefined;
}

type Node = ReturnType<typeof parseDocument>['children'][number];
type Tag = Extract<Node, { attribs: unknown }>;

export const duckDuckGo: Engine = {
  name: 'DuckDuckGo',
  setting: 'PEEK_DUCKDUCKGO_URL',
  remedy: 'It turns away clients that search often. Wait, or ask the user to set PEEK_SEARXNG_URL.',
  urlOf: (address, q) => new URL(`?${new URLSearchParams({ q })}`, address),
  read(body) {
    const page = parseDocument(body).children;
    if (!selectOne<Node, Tag>('.result, .no-results', page)) return undefined;
    return selectAll<Node, Tag>('.result:not(.result--ad)', page).flatMap((result) => {
      const link = selectOne<Node, Tag>('.result__a', result);
      const href = link?.attribs.href;
      if (!link || !href) return [];
      const snippet = selectOne<Node, Tag>('.result__snippet', result);
      // Most links lead through a redirect of DuckDuckGo's own.
      const url = new URLSearchParams(href.split('?')[1]).get('uddg') ?? href;
      return { title: DomUtils.textContent(link), url, snippet: DomUtils.textContent(snippet ?? []) };
    });
  },
};

const searxngReply = z.object({
  results: z.array(
    z.object({ title: z.string().nullish(), url: z.string().nullish(), content: z.string().nullish() }),
  ),
});

export const searxng: Engine = {
  name: 'SearXNG',
  setting: 'PEEK_SEARXNG_URL',
  remedy:
    'Ask the user to check PEEK_SEARXNG_URL, and that its settings.yml lists json under search.formats.',
  urlOf(address, q) {
    const url = new URL(address);
    url.pathname = url.pathname.replace(/(\/search)?\/*$/, '/search');
    url.search = String(new URLSearchParams({ q, format: 'json' }));
    return url;
  },
  read: (body) =>
    searxngReply.parse(JSON.parse(body)).results.map(({ title, url, content }) => ({
      title: title ?? '',
      url: url ?? '',
      snippet: content ?? '',
    })),
};

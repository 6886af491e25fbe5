import type { PageView } from '@peek/headless/page-view';
import { readMarkdown } from '@peek/headless/reading/read-markdown';
import { readOutline } from '@peek/headless/reading/read-outline';
import { readTables } from '@peek/headless/reading/read-tables';
import { PeekError } from '@peek/protocol/errors';
import { markdownTable } from '@peek/protocol/markdown-table';
import { redactText } from '@peek/protocol/redact/text';
import { holdsWords, plural } from '@peek/protocol/text';
import type { Reply } from './tool';
import { viewFacts } from './view-facts';

interface Options {
  format: 'outline' | 'markdown' | 'table';
  selector?: string;
  query?: string;
  near?: string;
}

type Format = (view: PageView, options: Options) => Promise<{ summary: string; content: string }>;

const outline: Format = async (view, options) => {
  const { content, matches, total } = await readOutline(view, options);
  const { query, near } = options;
  if (query === undefined && near === undefined)
    return {
      summary:
        total > 0 ? `The outline of what is visible, ${plural(total, 'line')}.` : 'Nothing is visible there.',
      content,
    };
  return {
    summary:
      matches > 0
        ? `${matches} of the outline's ${plural(total, 'line')}, under those that hold them.`
        : `None of the outline's ${plural(total, 'line')} holds all those words. The html format also has what is hidden.`,
    content,
  };
};

const markdown: Format = async (view, { selector, query }) => {
  const read = await readMarkdown(view, selector);
  const what = read.isArticle
    ? "The page's article (selector body gives all of the page)"
    : 'What is visible';
  if (query === undefined) return { summary: `${what}, as Markdown.`, content: read.markdown };
  const lines = read.markdown.split('\n').filter((line) => holdsWords(line, query));
  return { summary: `${what}: ${plural(lines.length, 'line')} with those words.`, content: lines.join('\n') };
};

const table: Format = async (view, { selector, query }) => {
  const tables = (await readTables(view, selector)).map(({ rows: [header = [], ...body], ...named }) => ({
    ...named,
    header,
    body: body.filter((row) => holdsWords(row.join(' '), query ?? '')),
  }));
  if (tables.length === 0)
    throw new PeekError(
      'no_match',
      'No table or grid is visible there.',
      'Use the outline or markdown format.',
    );
  const rows = tables.reduce((sum, { body }) => sum + body.length, 0);
  return {
    summary: `${plural(tables.length, 'table')} with ${plural(rows, query === undefined ? 'row' : 'matching row')}.`,
    content: tables
      .map(({ caption, ref, header, body }) => {
        const title = ['table', caption && JSON.stringify(caption), ref && `[${ref}]`]
          .filter(Boolean)
          .join(' ');
        return `${title}\n${markdownTable([header, ...body])}`;
      })
      .join('\n\n'),
  };
};

const FORMATS = { outline, markdown, table };

/** The formats of `get_dom_snapshot` that depend on what is drawn, and so need a browser. */
export async function readRendered(view: PageView, options: Options): Promise<Reply> {
  const [{ summary, content }, title] = await Promise.all([
    FORMATS[options.format](view, options),
    view.root.title(),
  ]);
  // A missing picture or font takes nothing from the text.
  const lacks = view.lacks.filter(({ what }) => what !== 'image' && what !== 'font');
  const { caveat, ...facts } = viewFacts({ ...view, lacks });
  return { summary: summary + caveat, title: redactText(title), ...facts, content };
}

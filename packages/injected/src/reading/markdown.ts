import { isProbablyReaderable, Readability } from '@mozilla/readability';
import { markdownTable } from '@peek/protocol/markdown-table';
import { redactText } from '@peek/protocol/redact/text';
import { redactUrl } from '@peek/protocol/redact/url';
import Turndown from 'turndown';
import { fieldValue } from './field-value';
import { isConcealed, isElement, isInline, isText, renderedChildren, wordsOf } from './rendered-tree';
import { isTable, tableRows } from './table';

/** An article is taken for the page only if it holds this much of the page's text. Less, and the page is an app or a list. */
const MIN_ARTICLE_SHARE = 0.5;
const KEPT_ATTRIBUTES = ['id', 'class', 'role', 'alt', 'start'];
/** Their meaning in Markdown comes from the tag. Any other element is a block or not as its style says. */
const KEPT_TAGS =
  /^(a|img|p|h[1-6]|[ou]l|li|pre|code|blockquote|b|strong|i|em|br|hr|article|main|nav|aside|header|footer|section|figure)$/;

/** What is visible in an element as Markdown. With `preferArticle`, a page that is an article is cut down to it. */
export function readMarkdown(
  root: Element,
  preferArticle: boolean,
): { markdown: string; isArticle: boolean } {
  const copy = copyOf(root);
  const article = preferArticle ? articleOf(copy) : undefined;
  const markdown = new Turndown({ headingStyle: 'atx', codeBlockStyle: 'fenced', bulletListMarker: '-' })
    .addRule('table', {
      filter: (node) => node.hasAttribute('data-rows'),
      replacement: (_content, node) =>
        `\n\n${markdownTable(JSON.parse(node.getAttribute('data-rows') ?? '[]'))}\n\n`,
    })
    .addRule('pre', {
      filter: (node) => node.localName === 'pre' && node.firstChild?.nodeName !== 'CODE',
      replacement: (_content, node) => `\n\n${(node.textContent ?? '').replace(/^/gm, '    ')}\n\n`,
    })
    .turndown(article ?? copy.body);
  return { markdown, isArticle: article !== undefined };
}

function articleOf(copy: Document): HTMLElement | undefined {
  if (!isProbablyReaderable(copy)) return undefined;
  try {
    const parsed = new Readability(copy.cloneNode(true) as Document, {
      serializer: (node) => node as HTMLElement,
    }).parse();
    const article = parsed?.content;
    if (!article || (parsed.length ?? 0) < (copy.body.textContent?.length ?? 0) * MIN_ARTICLE_SHARE)
      return undefined;
    // Readability takes the headline out of the article.
    const headline = copy.querySelector('h1');
    if (headline && !article.textContent?.includes(headline.textContent ?? '')) article.prepend(headline);
    return article;
  } catch {
    // It writes innerHTML, which a page with Trusted Types refuses.
    return undefined;
  }
}

/** The rendered tree as plain HTML in a document that loads and runs nothing. */
function copyOf(root: Element): Document {
  const inert = document.implementation.createHTMLDocument(root.ownerDocument.title);
  const copy = (element: Element, parent: Element): void => {
    const style = getComputedStyle(element);
    if (isConcealed(element, style)) return;
    const shows = style.visibility === 'visible';
    if (isTable(element) && !element.querySelector('table, h1, h2')) {
      const rows = tableRows(element);
      if (rows.length === 0) return;
      const table = parent.appendChild(inert.createElement('table'));
      table.setAttribute('data-rows', JSON.stringify(rows));
      // Readability weighs an element by its text, and spares a table that has a summary.
      table.setAttribute('summary', 'data');
      table.insertRow().insertCell().append(rows.flat().join(' '));
      return;
    }
    const tag = KEPT_TAGS.test(element.localName) ? element.localName : isInline(style) ? 'span' : 'div';
    const twin = inert.createElement(tag);
    for (const name of KEPT_ATTRIBUTES)
      if (element.hasAttribute(name)) twin.setAttribute(name, element.getAttribute(name) ?? '');
    for (const name of ['href', 'src']) {
      const url = Reflect.get(element, name);
      if (typeof url === 'string' && /^(https?|mailto|tel|file):/.test(url))
        twin.setAttribute(name, redactUrl(url));
    }
    // Boxes that stand side by side have a gap between them that is no character.
    const gap = style.display === 'inline' || style.display === 'contents' ? '' : ' ';
    parent.append(gap, twin, gap);
    if (shows) twin.append(fieldValue(element) ?? '');
    for (const child of renderedChildren(element)) {
      if (isElement(child)) copy(child, twin);
      else if (shows && isText(child)) twin.append(redactText(wordsOf(child)));
    }
  };
  copy(root, inert.body);
  inert.body.normalize();
  return inert;
}

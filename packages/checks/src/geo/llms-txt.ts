import { Unavailable } from '@peek/protocol/capture';
import { defineCheck } from '../check';

/** Markdown has two ways to write an H1. */
const H1 = /^ {0,3}#[ \t]+\S|^\S.*\r?\n {0,3}=+[ \t]*$/m;

export const llmsTxt = defineCheck({
  id: 'llms-txt',
  category: 'geo',
  finds:
    "An llms.txt that is missing (`info`; a dev server's HTML fallback is not one), or is not Markdown with an H1.",
  fix: 'Serve /llms.txt as Markdown: an H1 with the name of the site, a summary, then lists of links.',
  source: 'llmstxt.org',
  needs: ['llmsTxt'],
  wholePage: true,
  judge({ llmsTxt: { status, text } }) {
    if (status >= 500) throw new Unavailable(`llms.txt answered with status ${status}.`);
    if (status >= 400) return [{ severity: 'info', message: 'llms.txt is missing.', evidence: { status } }];
    if (/^\s*<(!doctype|html|head|body|meta|title|div|h1|script)\b/i.test(text))
      return [
        {
          severity: 'info',
          message: 'llms.txt is missing: the server answers with an HTML page.',
          evidence: { status },
        },
      ];
    return H1.test(text) ? [] : [{ severity: 'warning', message: 'llms.txt has no H1 heading.', text }];
  },
});

import { redactCode } from './redact/script';
import { redactText } from './redact/text';

/** A comment, or a script with its attributes and its text. One that is never closed runs to the end. */
const SCRIPT = /<!--.*?(?:-->|$)|(<script(?=[\s>])[^>]{0,2000}>)(.*?)(?=<\/script|$)/gis;
const DATA_BLOCK =
  /\s(type\s*=\s*(?!\s|["']{2}|["']?(module|(text|application)\/(java|ecma)script))|data-private)/i;

/**
 * A document with all but its scripts blanked, and their secrets masked. Each line of script keeps its
 * number, so that a stack can be read against it. The markup goes, as it holds hidden inputs and private text.
 */
export function inlineScriptsOf(html: string): string {
  let kept = '';
  let end = 0;
  for (const { 1: tag, 2: code, index } of html.matchAll(SCRIPT)) {
    if (!tag || !code || DATA_BLOCK.test(tag)) continue;
    const start = index + tag.length;
    kept += html.slice(end, start).replace(/[^\r\n]/g, ' ');
    // A server writes the user's own data into these, so the rules for text apply as well.
    kept += redactCode(code).replace(/[^\r\n]+/g, (line) => redactText(line));
    end = start + code.length;
  }
  return kept;
}

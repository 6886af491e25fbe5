import { type Hide, MASK } from './mask';
import { holdsSecrets, isSecret, nameBelow } from './names';
import { closingQuote } from './quotes';
import { namesFault } from './values';

/** A name and the bracket that follows it, as JSON, JavaScript, Python and Ruby print them. */
const OPENING = /(?<![\w-])([\w-]{2,64})(?:\\?["'])?[ \t]{0,3}(?:=>|[:=])\s{0,3}(?=[[{])/g;
const TOKEN = /\\?["']|[[\]{}(`]|[\w$.+/-]+/g;
const SEPARATOR = /\s{0,3}(?::|=>)/y;

/** Masks what a secret name holds in a list or an object, in free text. */
export function redactNested(text: string, hide: Hide = () => MASK, isCode = false): string {
  let redacted = '';
  let copied = 0;
  OPENING.lastIndex = 0;
  for (let opening = OPENING.exec(text); opening; opening = OPENING.exec(text)) {
    let name = opening[1] ?? '';
    if (!holdsSecrets(name)) continue;
    const outer: string[] = [];
    TOKEN.lastIndex = OPENING.lastIndex;
    do {
      const match = TOKEN.exec(text);
      if (!match) return redacted + text.slice(copied);
      const [token] = match;
      // A call or a template is logic, whose strings are no data and whose end only a parser could find.
      if (token === '(' || token === '`') {
        if (isCode) break;
      } else if (token === '[' || token === '{') outer.push(name);
      else if (token === ']' || token === '}') {
        outer.pop();
        name = outer.at(-1) ?? '';
      } else {
        const quoted = /["']$/.test(token);
        const from = quoted ? TOKEN.lastIndex : match.index;
        const to = quoted ? closingQuote(text, from, token) : TOKEN.lastIndex;
        const value = text.slice(from, to);
        TOKEN.lastIndex = quoted ? to + token.length : to;
        SEPARATOR.lastIndex = TOKEN.lastIndex;
        if (SEPARATOR.test(text)) name = nameBelow(outer.at(-1) ?? '', value);
        // Without quotes, a word with no digit is a variable, a keyword or a type.
        else if ((quoted || (!isCode && /\d/.test(value))) && isSecret(name, value) && !namesFault(value)) {
          redacted += text.slice(copied, from) + hide(value);
          copied = to;
        }
      }
    } while (outer.length > 0);
    OPENING.lastIndex = TOKEN.lastIndex;
  }
  return redacted + text.slice(copied);
}

import { redactJson } from './json';
import { MASK } from './mask';
import { isSecret, isSecretName, nameOfPath } from './names';
import { isValueOf } from './neighbours';
import { redactText } from './text';
import { redactParameters } from './url';

const PART = /(; name="([^"\r\n]{1,200})"\r?\n\r?\n)([^\r\n]+)/g;
const ELEMENT = /(<([\w:-]{1,64})(?: [^<>]{0,200})?>)([^<]+)/g;
const FIELD_TAG = /<(?:input|meta)\b[^<>]*/gi;
/** Text after the first of these cannot be told from private text without building the document. */
const PRIVATE_MARKUP = /\s(data-private|class=["']?[^"'<>]{0,200}\brr-(block|mask))\b/;

/** Masks a request's or a response's body. Its shape counts for more than its declared type, which is often wrong. */
export function redactBody(text: string, contentType = ''): string {
  if (isJson(text)) return redactJson(text);
  if (/^\s*</.test(text)) return redactText(redactMarkup(text));
  if (contentType.includes('urlencoded') || isForm(text)) return redactParameters(text);
  return redactText(text.replace(PART, maskIfSecret));
}

/** Socket.IO puts a packet type before its JSON. */
export function isJson(body: string): boolean {
  return /^\s*\d{0,4}[[{]\s*["[{\d]/.test(body);
}

export function isForm(body: string): boolean {
  return /^[\w.%[\]-]+=\S*$/.test(body);
}

function redactMarkup(markup: string): string {
  const privateAt = markup.search(PRIVATE_MARKUP);
  const open = privateAt < 0 ? markup : markup.slice(0, markup.lastIndexOf('<', privateAt) + 1) + MASK;
  return redactNeighbours(open)
    .replace(ELEMENT, maskIfSecret)
    .replace(FIELD_TAG, (tag) => {
      const name = /\sname=["']?([^"'\s>]*)/i.exec(tag)?.[1] ?? '';
      if (!/\stype=["']?(hidden|password)/i.test(tag) && !isSecretName(name)) return tag;
      return tag.replace(/(\s(?:value|content)=)("[^"]*"?|'[^']*'?|\S*)/gi, `$1"${MASK}"`);
    });
}

/** As on a debug page, which lists names and values in cells. */
function redactNeighbours(markup: string): string {
  let label = '';
  return markup.replace(/>([^<>]+)|<(?:tr|li|h\d|a|button|style|script)\b/gi, (whole, text?: string) => {
    if (text !== undefined && !/\w/.test(text)) return whole;
    const isValue = text !== undefined && isValueOf(label, text);
    label = text ?? '';
    return isValue ? `>${MASK}` : whole;
  });
}

function maskIfSecret(whole: string, opening: string, name: string, value: string): string {
  return isSecret(nameOfPath(name), value.trim()) ? opening + MASK : whole;
}

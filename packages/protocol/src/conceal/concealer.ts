import { isForm, isJson } from '../redact/body';
import { MASK } from '../redact/mask';
import { closingQuote, unquote } from '../redact/quotes';
import { decode } from '../redact/url';
import { clip } from '../text';
import type { KnownSecrets, Reach } from './known-secrets';

const MAX_URL_CHARS = 8_192;
const ORIGIN = /^(?:[a-z][a-z\d+.-]{0,20}:)?\/\/[^/?#]*/i;
const APP_FILE = /\.([cm]?[jt]sx?|vue|svelte|css|map|woff2?|[ot]tf)$/i;
/** A URL without the position that a stack adds to it. */
const URL_IN_TEXT = /(\b(?:https?|wss?):\/\/[^\s"'<>]{1,8192}?(?=(?::\d{1,9}:\d{1,9})?\)?(?:[\s"'<>]|$)))/;
const JSON_VALUE = /"|-?\d[\d.]*/g;
const COLON = /\s*:/y;
/** A shorter number that equals a secret is more likely a count or an id. */
const MIN_SECRET_DIGITS = 4;

/** Masks what was typed where it turns up again, and leaves the shape of what holds it. */
export class Concealer {
  constructor(
    readonly secrets: KnownSecrets,
    /** Blanks out every word that was typed, under "Mask all typing". */
    private readonly words?: (text: string) => string,
  ) {}

  get isIdle(): boolean {
    return this.secrets.isEmpty && !this.words;
  }

  get masksAllTyping(): boolean {
    return this.words !== undefined;
  }

  mayChange(text: string): boolean {
    return this.words !== undefined || this.secrets.mayBeIn(text);
  }

  text(text: string, reach: Reach = 'as-value'): string {
    const concealed = this.secrets.conceal(text, reach);
    const { words } = this;
    if (!words) return concealed;
    return concealed
      .split(URL_IN_TEXT)
      .map((part, at) => (at % 2 ? this.url(part) : words(part)))
      .join('');
  }

  /** In an app's source, a word that was typed is there by chance. */
  readonly code = (code: string): string => this.secrets.conceal(code, 'nowhere');

  /** Frames must still parse, so only their URLs change. */
  stack(stack: string): string {
    return stack.replace(/^.+$/gm, (line) =>
      /^\s+at /.test(line) ? line.replace(URL_IN_TEXT, (url) => this.url(url)) : this.text(line),
    );
  }

  /** The origin stays, and so do the names of the app's own files, by which they are found again. */
  url(url: string): string {
    if (!this.mayChange(url) || /^(data|blob):/i.test(url)) return url;
    const origin = ORIGIN.exec(url)?.[0] ?? '';
    const split = url.search(/[?#]|$/);
    const path = url.slice(origin.length, split);
    const rest = this.secrets.conceal(url.slice(split), 'nowhere', () => MASK);
    if (APP_FILE.test(path)) return clip(origin + path + rest, MAX_URL_CHARS);
    const segments = this.secrets
      .conceal(path, 'nowhere', () => MASK)
      .replace(/[^/]+/g, (segment) => this.encoded(segment, 'nowhere'));
    return clip(origin + segments + this.parameters(rest), MAX_URL_CHARS);
  }

  body(body: string): string {
    if (!this.mayChange(body)) return body;
    if (isJson(body)) return this.json(body);
    return isForm(body)
      ? this.parameters(this.secrets.conceal(body, 'nowhere', () => MASK))
      : this.text(body);
  }

  private parameters(query: string): string {
    return query.replace(/[^?&#]+/g, (parameter) => {
      const from = parameter.indexOf('=') + 1;
      return parameter.slice(0, from) + this.encoded(parameter.slice(from), from ? 'as-value' : 'nowhere');
    });
  }

  private encoded(part: string, reach: Reach): string {
    const plain = decode(part);
    const concealed = this.secrets.conceal(plain, reach);
    return (this.words?.(concealed) ?? concealed) === plain ? part : MASK;
  }

  private json(json: string): string {
    let concealed = '';
    let copied = 0;
    JSON_VALUE.lastIndex = 0;
    for (let match = JSON_VALUE.exec(json); match; match = JSON_VALUE.exec(json)) {
      const isString = match[0] === '"';
      const end = isString ? closingQuote(json, match.index + 1, '"') + 1 : JSON_VALUE.lastIndex;
      const value = isString ? unquote(json.slice(match.index + 1, end - 1)) : match[0];
      JSON_VALUE.lastIndex = end;
      COLON.lastIndex = end;
      const isValue = isString ? !COLON.test(json) : value.length >= MIN_SECRET_DIGITS;
      const safe = this.text(value, isValue ? 'as-value' : 'nowhere');
      if (safe === value) continue;
      concealed += json.slice(copied, match.index) + JSON.stringify(/^[*\s]+$/.test(safe) ? MASK : safe);
      copied = end;
    }
    return concealed + json.slice(copied);
  }
}

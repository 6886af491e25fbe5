import type { Body } from '@peek/protocol/entries';
import { clip, collapseSpace } from '@peek/protocol/text';

/** The fields in which servers say what went wrong, the most telling first. */
const TELLING = [
  /^(errors?|message|msg|details?|reason|error_?description)$/i,
  /error|message|exception|title|code|status/i,
];
const MAX_DEPTH = 6;

/** The part of a body that says what happened: a short one whole, JSON with its error first, HTML as its text. */
export function bodyExcerpt(body: Body | undefined, max: number): string | undefined {
  const text = body?.text;
  if (!text) return body?.omitted && `(not recorded: ${body.omitted})`;
  if (/^\s*<(!doctype|html|head|body|h1|pre)/i.test(text)) return clip(htmlText(text), max);
  if (text.length <= max) return text;
  try {
    const value: unknown = JSON.parse(text);
    const forms = [8, 3, 1].map((keep) => JSON.stringify(pruned(value, keep, 0)));
    return clip(forms.find((form) => form.length <= max) ?? forms[2] ?? text, max);
  } catch {
    // JSON that was cut when it was recorded can still hold its message further in.
    const start = Math.max(
      0,
      text.search(/"(errors?|message|detail)"\s*:(?!\s*(null|false|\[\]|""|"\$undefined"))/),
    );
    return clip(collapseSpace(start > max / 2 ? `…${text.slice(start)}` : text), max);
  }
}

function pruned(value: unknown, keep: number, depth: number, telling = false): unknown {
  if (typeof value === 'string') return clip(value, telling ? 300 : keep * 40);
  if (typeof value !== 'object' || value === null) return value;
  if (depth === MAX_DEPTH) return '…';
  if (Array.isArray(value)) {
    const kept = value.slice(0, keep).map((item) => pruned(item, keep, depth + 1, telling));
    return value.length > keep ? [...kept, `… ${value.length - keep} more`] : kept;
  }
  const rank = (key: string) => TELLING.findIndex((pattern) => pattern.test(key)) >>> 0;
  // Plain values go before nested ones, so that a cut falls on the bulk.
  const bulk = (field: unknown) => Number(typeof field === 'object' && field !== null);
  const fields = Object.entries(value).sort(([a, x], [b, y]) => rank(a) - rank(b) || bulk(x) - bulk(y));
  return Object.fromEntries(
    fields.map(([key, field]) => [key, pruned(field, keep, depth + 1, rank(key) === 0)]),
  );
}

function htmlText(html: string): string {
  return collapseSpace(html.replace(/<(script|style|svg)\b.*?(<\/\1>|$)|<[^<>]*>|&nbsp;/gis, ' '));
}

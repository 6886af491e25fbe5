import { blankOut, MASK } from './mask';
import { isSecretName } from './names';
import { redactIdentifier, redactNamedValue } from './text';
import { redactUrl } from './url';

/** Attributes that give a page its structure and looks, and say nothing about a person. */
export const STRUCTURAL = new Set(
  `class id for type role rel slot part dir lang width height size rows cols colspan rowspan span tabindex
  hidden open disabled readonly required checked selected multiple contenteditable draggable popover
  popovertarget autocomplete inputmode method target media sizes loading align integrity crossorigin xmlns
  d points viewBox transform fill stroke stroke-width x y x1 y1 x2 y2 cx cy r rx ry aria-hidden aria-expanded
  aria-checked aria-selected aria-pressed aria-disabled aria-invalid aria-modal aria-live aria-haspopup
  aria-controls aria-labelledby aria-describedby data-private data-testid data-state
  rr_width rr_height rr_open_mode rr_mediaState`.split(/\s+/),
);
export const URLS = new Set('href src action formaction poster data cite ping xlink:href rr_src'.split(' '));

export function redactAttribute(name: string, value: string, isPrivate: boolean): string {
  if (!value || STRUCTURAL.has(name)) return value;
  if (name === 'style' || name === '_cssText') return redactStyle(value, isPrivate);
  if (isPrivate) return URLS.has(name) || name === 'srcset' ? '' : blankOut(value);
  if (URLS.has(name)) return redactUrl(value);
  if (name === 'srcset') return value.replace(/\S+/g, redactUrl);
  if (value.length < 6) return value;
  if (name === 'nonce' || (isSecretName(name) && !/^[a-z-]{1,15}$/.test(value))) return MASK;

  return name === 'name' ? redactIdentifier(value) : redactNamedValue(name, value);
}

/** Masks the secrets in the URLs that CSS names. */
export function redactStyle(css: string, isPrivate = false): string {
  if (!css.includes('url(')) return css;
  return css.replace(/(url\(["']?)([^"')]*)/g, (_, open: string, url: string) =>
    isPrivate ? open : open + redactUrl(url),
  );
}

import { redactUrl } from '@peek/protocol/redact/url';
import { clip, collapseSpace } from '@peek/protocol/text';
import { fieldValue } from './field-value';

const MAX_VALUE_CHARS = 120;
const MAX_OPTIONS = 8;
const ARIA_FLAGS = [
  'checked',
  'pressed',
  'selected',
  'disabled',
  'required',
  'readonly',
  'invalid',
  'current',
  'busy',
  'modal',
];
const NATIVE_FLAGS = ['checked', 'indeterminate', 'required', 'readOnly'];

/** An element's states and values as short words, such as `checked` or `value="SAVE20"`. */
export function elementStates(element: Element, role: string): string[] {
  const states = new Set<string>();
  const aria = (name: string): string | null => element.getAttribute(`aria-${name}`);
  if (role === 'heading') states.add(`level=${Number(aria('level') ?? element.localName.slice(1)) || 2}`);
  for (const flag of NATIVE_FLAGS) if (Reflect.get(element, flag) === true) states.add(flag.toLowerCase());
  for (const flag of ARIA_FLAGS)
    if (aria(flag) && aria(flag) !== 'false') states.add(aria(flag) === 'mixed' ? 'mixed' : flag);
  if (element.matches(':disabled')) states.add('disabled');
  if (element.matches(':modal')) states.add('modal');
  if (element.matches(':user-invalid')) states.add('invalid');
  const expanded =
    element.localName === 'summary' ? String(element.parentElement?.hasAttribute('open')) : aria('expanded');
  if (expanded) states.add(expanded === 'true' ? 'expanded' : 'collapsed');
  if ((element.getRootNode() as Document | ShadowRoot).activeElement === element) states.add('focused');

  const value =
    role === 'button' ? undefined : (fieldValue(element) ?? aria('valuetext') ?? aria('valuenow'));
  if (value) states.add(`value=${quote(value)}`);
  if (
    element.localName === 'input' &&
    (role === 'textbox' || (element as HTMLInputElement).type === 'file')
  ) {
    const { type } = element as HTMLInputElement;
    if (type !== 'text') states.add(`type=${type}`);
  }
  if (element.localName === 'select' && !value?.startsWith('[')) {
    const labels = [...(element as HTMLSelectElement).options].map(({ label }) => label);
    const more = labels.length > MAX_OPTIONS ? `+${labels.length - MAX_OPTIONS}` : '';
    states.add(`options=${labels.slice(0, MAX_OPTIONS).map(quote).join(',')}${more}`);
  }
  const href = role === 'link' ? shortHref(element) : undefined;
  if (href) states.add(`href=${href}`);
  return [...states];
}

function quote(text: string): string {
  return JSON.stringify(clip(collapseSpace(text), MAX_VALUE_CHARS));
}

function shortHref(link: Element): string | undefined {
  const { href } = link as HTMLAnchorElement;
  if (typeof href !== 'string' || !URL.canParse(href) || href.startsWith('javascript:')) return undefined;
  const here = new URL(link.baseURI);
  const url = redactUrl(href);
  const base = [`${here.origin}${here.pathname}${here.search}#`, `${here.origin}/`].find((start) =>
    url.startsWith(start),
  );
  const short = base ? url.slice(base.length - 1) : url;
  return short === '#' ? undefined : clip(short.replaceAll(' ', '%20'), 80);
}

import { type DomNode, walk } from '@peek/analysis/dom/dom-node';
import { isToggle } from '@peek/analysis/dom/fields';
import { looksGenerated } from '@peek/protocol/looks-generated';
import { MASK } from '@peek/protocol/redact/mask';
import { collapseSpace } from '@peek/protocol/text';
import { escapeRegExp } from '../plan/patterns';
import type { LocatorCall } from './locator';
import { type PageIndex, playwrightRole, UNSEEN } from './page-index';

/** The ways to describe one element, each list with the most readable first. None of them need be unique. */

const MAX_TEXT_CHARS = 60;
const MAX_ROW_TEXTS = 8;
const TEST_ATTRIBUTES = ['data-test', 'data-test-id', 'data-cy', 'data-qa'];
const FIELDS = ['input', 'select', 'textarea'];

/** Roles on which Playwright and the recorder agree. */
const ROLES = new Set(
  `button link textbox searchbox spinbutton slider checkbox radio switch combobox listbox option tab menuitem
  menuitemcheckbox menuitemradio treeitem heading row listitem article dialog alertdialog menu tabpanel table
  navigation main group toolbar radiogroup`.split(/\s+/),
);
/** Their names are all that they hold, which is too much to rely on. */
const UNNAMED_ROLES = ['row', 'listitem'];

/** A test must outlast other data too, so even a short counter or a jumble of letters rules a name out. */
const UNSTEADY = /\d{2}|[-_]\d|\d[a-z]|^[a-z]{1,3}\d$|^_|^(ng|v)-|[a-z][A-Z]{2}|[A-Z][a-z]?[A-Z][a-z]?[A-Z]/;
/** These come and go with the pointer, the focus or an animation. */
const STATES =
  /(^|-)(hover|hovered|focus|focused|focusable|active|selected|checked|open|show|shown|collapsed|collapsing|dirty|touched|pristine|valid|invalid|empty|blank|odd|even|dragging)(-|$)|^(is|has)-/;

/** What a person would call it: its role and name, its label, its test id, its text. */
export function byMeaning(node: DomNode, index: PageIndex): LocatorCall[] {
  const role = roleIn(node);
  const testId = node.attribute('data-testid');
  const isField = FIELDS.includes(node.tag) || node.attribute('contenteditable') !== undefined;
  const byText = (
    method: 'getByLabel' | 'getByPlaceholder' | 'getByText' | 'getByTitle' | 'getByAltText',
    text = '',
  ) => wordings(text).map(({ text, exact }): LocatorCall => [method, text, exact && { exact }]);
  const names = wordings(
    role && !UNNAMED_ROLES.includes(role) && !isNamedByField(node) ? index.name(node) : '',
  );
  const byRole = names
    .filter(({ exact }) => !exact || !index.isRestyled(node))
    .map(
      ({ text, exact }): LocatorCall => [
        'getByRole',
        role ?? '',
        // Playwright counts the glyph of an icon font as part of the name.
        exact && mayHaveIcon(node)
          ? { name: new RegExp(`^\\W*${escapeRegExp(text)}\\W*$`) }
          : { name: text, exact },
      ],
    );
  const byLabel =
    node.tag === 'select' && !node.attribute('aria-label') ? [] : byText('getByLabel', index.labels(node)[0]);
  return [
    ...(isField
      ? [...byLabel, ...byText('getByPlaceholder', node.attribute('placeholder')), ...byRole]
      : [...byRole, ...byLabel]),
    ...(testId && !isMasked(testId) ? [['getByTestId', testId] satisfies LocatorCall] : []),
    ...TEST_ATTRIBUTES.flatMap((name) => byAttribute(node, name)),
    ...byText('getByAltText', node.attribute('alt')),
    ...byText('getByTitle', node.attribute('title')),
    ...(isField ? [] : byText('getByText', index.text(node))),
  ];
}

/** An id or a field's name that someone wrote by hand, or the value that a custom option stands for. */
export function byIdentifier(node: DomNode): LocatorCall[] {
  const id = node.attribute('id');
  const name = node.attribute('name');
  return [
    ...(id && isHandWritten(id) ? [['locator', `#${id}`] satisfies LocatorCall] : []),
    ...(name && isSteady(name) ? byAttribute(node, 'name') : []),
    ...byAttribute(node, 'data-value'),
  ];
}

export function byRoleAlone(node: DomNode): LocatorCall[] {
  const role = roleIn(node);
  return role ? [['getByRole', role]] : [];
}

export function byClass(node: DomNode): LocatorCall[] {
  return (node.attribute('class') ?? '')
    .split(/\s+/)
    .filter((name) => isHandWritten(name) && !STATES.test(name))
    .slice(0, 3)
    .map((name) => ['locator', `.${name}`]);
}

export function byTag({ tag }: DomNode): LocatorCall {
  return ['locator', /^[a-z][a-z\d-]*$/.test(tag) ? tag : '*'];
}

/** Filters that may tell a row or a card from its like. Words come before bare numbers, which tend to change. */
export function byContent(node: DomNode): LocatorCall[] {
  const texts = new Set<string>();
  for (const inner of walk(node, ({ tag }) => !['script', 'style', 'iframe', 'textarea'].includes(tag))) {
    const text = inner.kind === 'text' ? collapseSpace(inner.text) : '';
    if (text && texts.add(text).size === MAX_ROW_TEXTS) break;
  }
  const hasWords = (text: string) => Number(/\p{L}{2}/u.test(text));
  return [...texts]
    .sort((a, b) => hasWords(b) - hasWords(a))
    .flatMap(wordings)
    .map(({ text, exact }) => [
      'filter',
      exact ? { has: { calls: [['getByText', text, { exact }]] } } : { hasText: text },
    ]);
}

/** A loose match comes first, as it survives an icon or a badge beside the words. */
function wordings(whole: string): { text: string; exact?: true }[] {
  const text = collapseSpace(whole.replace(UNSEEN, '').replace(/\p{Co}/gu, ' '));
  if (!text || isMasked(text)) return [];
  if (text.length <= MAX_TEXT_CHARS) return [{ text }, { text, exact: true }];
  return [{ text: text.slice(0, MAX_TEXT_CHARS).replace(/ \S*$|[\ud800-\udbff]$/, '') }];
}

function byAttribute(node: DomNode, name: string): LocatorCall[] {
  const value = node.attribute(name);
  return value && /^[\w .:/[\]-]+$/.test(value) && !isMasked(value)
    ? [['locator', `[${name}="${value}"]`]]
    : [];
}

function roleIn(node: DomNode): string | undefined {
  const role = playwrightRole(node);
  return role && ROLES.has(role) ? role : undefined;
}

/** Such a name changes with each key. */
function isNamedByField(node: DomNode): boolean {
  const isLabelled = node.attribute('aria-label') ?? node.attribute('aria-labelledby');
  const isTypedIn = (inner: DomNode) =>
    inner !== node && ['input', 'textarea'].includes(inner.tag) && !isToggle(inner);
  return !isLabelled && [...walk(node)].some(isTypedIn);
}

function mayHaveIcon(node: DomNode): boolean {
  return [...walk(node)].some((inner) => inner.attribute('class') !== undefined);
}

function isHandWritten(name: string): boolean {
  return /^[a-z][\w-]+$/i.test(name) && isSteady(name);
}

function isSteady(name: string): boolean {
  return !looksGenerated(name) && !UNSTEADY.test(name);
}

export function isMasked(text: string): boolean {
  return text.includes(MASK) || text.includes('**');
}

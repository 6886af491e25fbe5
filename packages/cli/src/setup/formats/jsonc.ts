import {
  createScanner,
  type Node,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type Format, SERVER_NAME } from './format';
import { appendLines, indentAt, splice } from './splice';

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

/** jsonc-parser's own `modify` reformats neighbouring lines, and drops the comments beside what it removes. */
export const jsonc: Format = {
  listed: false,

  parse(text) {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, LENIENT);
    const [first] = errors;
    if (!first) return value;
    const line = text.slice(0, first.offset).split('\n').length;
    throw new Error(`it is not valid JSON (${printParseErrorCode(first.error)} on line ${line})`);
  },

  add(text, key, entry) {
    const root = parseTree(text, [], LENIENT);
    const servers = { [SERVER_NAME]: entry };
    if (!root) return appendLines(text, JSON.stringify({ [key]: servers }, null, 2));
    const held = propertyOf(root, key)?.children?.[1];
    if (!held) return insertFirst(text, root, key, servers);
    if (held.type === 'object') return insertFirst(text, held, SERVER_NAME, entry);
    return jsonc.add(splice(text, held.offset, endOf(held), '{}'), key, entry);
  },

  remove(text, key, dropKey) {
    const servers = propertyOf(parseTree(text, [], LENIENT), key);
    const property = dropKey ? servers : propertyOf(servers?.children?.[1], SERVER_NAME);
    return property ? removeProperty(text, property) : text;
  },
};

/** Of a repeated key, the last one counts. */
function propertyOf(object: Node | undefined, name: string): Node | undefined {
  return object?.children?.findLast((property) => property.children?.[0]?.value === name);
}

/** The first place needs no comma on another's line. */
function insertFirst(text: string, object: Node, name: string, value: unknown): string {
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = indentAt(text, object.offset);
  const property = `\n"${name}": ${JSON.stringify(value, null, unit)}`.replaceAll('\n', `\n${outer}${unit}`);
  const opened = object.offset + 1;
  const inside = text.slice(opened, endOf(object) - 1);
  if (inside.trim() === '') return splice(text, opened, opened + inside.length, `${property}\n${outer}`);
  const at = opened + (/^[ \t]*(\/\/.*)?(?=\r?\n)/.exec(inside)?.[0].length ?? 0);
  return splice(text, at, at, object.children?.length ? `${property},` : property);
}

function removeProperty(text: string, property: Node): string {
  const siblings = property.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(property) - 1];
  const ownComma = commaAfter(text, property);
  const start =
    property.offset - (/(\r?\n)?[ \t]*$/.exec(text.slice(0, property.offset).slice(-200))?.[0].length ?? 0);
  let rest = text.slice(endOf(property));
  if (ownComma !== undefined) rest = text.slice(endOf(property), ownComma) + text.slice(ownComma + 1);
  const head = text.slice(0, start);
  if (head.endsWith('{') && siblings.length === 1 && /^\s*\}/.test(rest)) return head + rest.trimStart();
  const strandedComma = ownComma === undefined && previous ? commaAfter(text, previous) : undefined;
  return strandedComma === undefined ? head + rest : splice(head + rest, strandedComma, strandedComma + 1);
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

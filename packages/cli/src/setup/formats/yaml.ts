import { isMap, isScalar, isSeq, type Pair, type ParsedNode, parseDocument, stringify } from 'yaml';
import { type Format, SERVER_NAME } from './format';
import { appendLines, indentAt, lineEnd, removeLines, splice } from './splice';

export const yaml: Format = {
  listed: true,

  parse(text) {
    const document = parseDocument(text);
    const [first] = document.errors;
    if (first) throw new Error(`it is not valid YAML (${first.code} on line ${first.linePos?.[0].line})`);
    return document.toJS();
  },

  add(text, key, entry) {
    const item = (indent: string): string =>
      stringify([entry], { lineWidth: 0 }).trimEnd().replace(/^/gm, indent);
    const pair = pairOf(text, key);
    if (!pair) return appendLines(text, `${key}:\n${item('  ')}`);
    const { value } = pair;
    const colon = text.indexOf(':', pair.key.range[1]) + 1;
    if (!isSeq(value) || value.items.length === 0) {
      const [, emptyEnd = colon] = value && value.range[0] < value.range[1] ? value.range : [];
      const bare = splice(text, colon, emptyEnd);
      return splice(bare, lineEnd(bare, colon), lineEnd(bare, colon), `\n${item('  ')}`);
    }
    const [start] = value.range;
    if (value.flow) return splice(text, start + 1, start + 1, `${JSON.stringify(entry)}, `);
    return splice(text, lineEnd(text, colon), lineEnd(text, colon), `\n${item(indentAt(text, start))}`);
  },

  remove(text, key, dropKey) {
    const pair = pairOf(text, key);
    const servers = pair?.value;
    if (!pair || !isSeq<ParsedNode>(servers)) return text;
    const item = servers.items.find((server) => isMap(server) && server.toJSON().name === SERVER_NAME);
    if (!item) return text;
    const [from, to] = item.range;
    if (dropKey) return removeLines(text, pair.key.range[0], to);
    if (servers.flow) return text.slice(0, from) + text.slice(to).replace(/^\s*, ?/, '');
    const rest = removeLines(text, text.lastIndexOf('-', from), to);
    const colon = text.indexOf(':', pair.key.range[1]) + 1;
    return servers.items.length > 1 ? rest : splice(rest, colon, colon, ' []');
  },
};

function pairOf(text: string, key: string): Pair<ParsedNode, ParsedNode | null> | undefined {
  const { contents } = parseDocument(text);
  if (!isMap<ParsedNode, ParsedNode | null>(contents)) return undefined;
  return contents.items.find((pair) => isScalar(pair.key) && pair.key.value === key);
}

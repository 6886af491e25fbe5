import { type ParserPlugin, parse } from '@babel/parser';
import type { Node } from '@babel/types';

/** Beyond this a source is itself a bundle, and parsing it would cost more than the rest of the reply. */
const MAX_SOURCE_CHARS = 300_000;

export type FunctionFinder = (line: number, column: number) => string | undefined;

/** Names the function around a place in an original source: the name that a minifier took away, also if it inlined the function. */
export function functionFinder(file: string, source: string): FunctionFinder | undefined {
  const program = source.length <= MAX_SOURCE_CHARS ? parseSource(file, source) : undefined;
  if (!program) return undefined;
  return (line, column) => {
    const holds = ({ loc }: Node): boolean =>
      Boolean(
        loc &&
          (line - loc.start.line || column - loc.start.column) >= 0 &&
          (line - loc.end.line || column - loc.end.column) < 0,
      );
    const path: Node[] = [];
    let named: string | undefined;
    let innermost: string | undefined;
    for (let node: Node | undefined = program; node; node = childrenOf(node).find(holds)) {
      if ('params' in node && 'body' in node) {
        const name = nameOf(node, path);
        named = name ?? named;
        innermost = name ?? (named && `<anonymous> in ${named}`);
      }
      path.unshift(node);
    }
    return innermost;
  };
}

function parseSource(file: string, source: string): Node | undefined {
  // In a .ts file, `<T>x` is a cast rather than JSX.
  const plugins: ParserPlugin[] = /\.[cm]?ts$/.test(file) ? ['typescript'] : ['typescript', 'jsx'];
  try {
    return parse(/\.(vue|svelte|astro|html)$/.test(file) ? scriptsOf(source) : source, {
      sourceType: 'unambiguous',
      errorRecovery: true,
      attachComment: false,
      plugins: [...plugins, 'decorators-legacy'],
    }).program;
  } catch {
    return undefined;
  }
}

/** Blanks all but a component's scripts, which so keep their lines and columns. */
function scriptsOf(component: string): string {
  return component.replace(/(?:^|<\/script>).*?(?:<script\b[^>]*>|$)/gs, (markup) =>
    markup.replace(/./g, ' '),
  );
}

function childrenOf(node: Node): Node[] {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === 'string');
}

/** `above` starts with the function's parent. */
function nameOf(node: Node, above: Node[]): string | undefined {
  if (node.type === 'ClassMethod' && node.kind === 'constructor')
    return `new ${(above[1] && ownName(above[1])) ?? 'class'}`;
  const [parent, grandparent] = above;
  // `const save = useCallback(() => …)` names its function as surely as a plain assignment does.
  const wraps =
    parent?.type === 'CallExpression' &&
    /^(useCallback|memo|forwardRef|debounce|throttle)$/.test(spelling(parent.callee) ?? '');
  const holder = wraps ? grandparent : parent;
  return ownName(node) ?? (holder && !('params' in holder) ? ownName(holder) : undefined);
}

function ownName(node: Node): string | undefined {
  if (node.type === 'AssignmentExpression') return spelling(node.left);
  return spelling('key' in node ? node.key : 'id' in node ? node.id : undefined);
}

function spelling(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name;
  if (node?.type === 'StringLiteral') return node.value;
  if (node?.type === 'PrivateName') return `#${node.id.name}`;
  return node?.type === 'MemberExpression' ? spelling(node.property) : undefined;
}

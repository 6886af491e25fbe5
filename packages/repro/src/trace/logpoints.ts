import { parseExpression } from '@babel/parser';
import type { Node } from '@babel/types';
import type { StoredScript } from '@peek/analysis/source/stored-script';
import { PeekError } from '@peek/protocol/errors';
import { PROBES } from '@peek/protocol/probe-log';
import { clip } from '@peek/protocol/text';
import { childrenOf, isMember, keyOf } from './probes/syntax';
import type { Point } from './probes/writer';

const MAX_SCOPE_CHARS = 20_000;

export interface Logpoint {
  file: string;
  line: number;
  expression: string;
}

/** A logpoint's expression, ready to stand in the app's code. */
export class LogExpression {
  private readonly code: string;
  private readonly names: string[];

  /** With `pathOnly`, all but a variable or a property path is refused. */
  constructor({ expression }: Logpoint, pathOnly = false) {
    const node = parsed(expression);
    this.names = [...new Set(variablesOf(node))].filter((name) => !/^(undefined|arguments|eval)$/.test(name));
    const path = pathOnly && pathOf(node);
    if (pathOnly && !path)
      throw new PeekError(
        'borrowed_login',
        `On a borrowed login a logpoint may only read, and "${clip(expression, 100)}" does more.`,
        'Give a variable or a property path, such as order.items[0].price.',
      );
    this.code = path ? `${PROBES}.read(${path.join()})` : expression.slice(node.start ?? 0, node.end ?? 0);
  }

  /** A function that evaluates it at a point, where a compiler may have renamed or boxed the source's variables. */
  readerAt(script: StoredScript, file: string, point: Point): string {
    const values = this.names.map((name) => variable(name, renamed(script, point, name) ?? name, file));
    return `()=>((${this.names.join()})=>(${this.code}))(${values.join()})`;
  }
}

function parsed(expression: string): Node {
  try {
    if (/[\n\r\u2028\u2029]|<\/script|<!--/i.test(expression))
      throw new Error('it must be one line, with no markup');
    return parseExpression(expression, { strictMode: true });
  } catch (error) {
    throw new PeekError(
      'invalid_argument',
      `"${clip(expression, 100)}" is no expression: ${(error as Error).message}.`,
      'Give each logpoint one line of JavaScript, such as order.total or [a, b].',
    );
  }
}

/** The variables that it reads, but for a function's own. */
function variablesOf(node: Node): string[] {
  if (node.type === 'Identifier') return [node.name];
  if (isMember(node) && !node.computed) return variablesOf(node.object);
  if (node.type === 'ObjectProperty' && !node.computed) return variablesOf(node.value);
  if (node.type === 'UnaryExpression' && node.operator === 'typeof' && node.argument.type === 'Identifier')
    return [];
  const own = 'params' in node ? (node.params as Node[]).flatMap(variablesOf) : [];
  return childrenOf(node)
    .flatMap(variablesOf)
    .filter((name) => !own.includes(name));
}

function pathOf(node: Node): string[] | undefined {
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'ThisExpression') return ['this'];
  if (!isMember(node) || node.property.type === 'PrivateName') return undefined;
  const key =
    node.property.type === 'NumericLiteral' ? node.property.value : keyOf(node.property, node.computed);
  const holder = pathOf(node.object);
  return holder && key !== undefined ? [...holder, JSON.stringify(key)] : undefined;
}

/** What a minifier made of a name, by its nearest use. */
function renamed(script: StoredScript, { node, fn }: Point, name: string): string | undefined {
  const at = node.start ?? 0;
  const from = Math.max(fn?.start ?? 0, at - MAX_SCOPE_CHARS);
  const scope = script.text.slice(from, Math.min(fn?.end ?? Infinity, at + MAX_SCOPE_CHARS));
  return [...scope.matchAll(/(?<![\w$.])[A-Za-z_$][\w$]*/g)]
    .filter(({ index }) => {
      const original = script.originalAt(from + index);
      return original?.name === name && script.originalAt(from + index - 1)?.column !== original.column;
    })
    .sort((a, b) => Math.abs(from + a.index - at) - Math.abs(from + b.index - at))
    .find(([word]) => !/^(\$|\$setup|\$props|\$data|\$options|_ctx|\$\$props|ctx)$/.test(word))?.[0];
}

function variable(name: string, local: string, file: string): string {
  const orFrom = (holder: string, otherwise: string) =>
    `typeof ${holder}==='object'&&(typeof ${local}==='undefined'||${local}===globalThis.${name})&&${holder}.${name}!==void 0?${holder}.${name}:${otherwise}`;
  if (file.endsWith('.vue')) return orFrom('$setup', orFrom('_ctx', local));
  if (!file.endsWith('.svelte')) return local;
  return orFrom('$$props', `${PROBES}.isSignal(${local})?$.untrack(()=>$.get(${local})):${local}`);
}

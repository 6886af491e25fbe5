import type { Node } from '@babel/types';
import type { Branch } from './site';

const NOT_CHILDREN = new Set(['loc', 'extra', 'directives']);

/** Without the parentheses around it. */
export function bare(node: Node): Node {
  return node.type === 'ParenthesizedExpression' ? bare(node.expression) : node;
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const [key, value] of Object.entries(node))
    if (value instanceof Object && !NOT_CHILDREN.has(key))
      for (const child of Array.isArray(value) ? value : [value]) if (child?.type) children.push(child);
  return children;
}

export type FunctionNode = Extract<Node, { params: unknown; body: Node; generator?: boolean }>;

export function isFunction(node: Node): node is FunctionNode {
  return /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/.test(
    node.type,
  );
}

export type Member = Extract<Node, { type: 'MemberExpression' | 'OptionalMemberExpression' }>;

export function isMember(node: Node): node is Member {
  return node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression';
}

export type Call = Extract<Node, { type: 'CallExpression' | 'OptionalCallExpression' | 'NewExpression' }>;

export function isCall(node: Node): node is Call {
  return /^(Call|OptionalCall|New)Expression$/.test(node.type);
}

export function isLiteral(node: Node): boolean {
  if (node.type === 'UnaryExpression') return node.operator === 'void' && isLiteral(node.argument);
  return /^(String|Numeric|Boolean|Null|BigInt)Literal$/.test(node.type) || nameOf(node) === 'undefined';
}

/** The name that a key spells. */
export function keyOf(key: Node, computed = false): string | undefined {
  if (key.type === 'StringLiteral') return key.value;
  if (key.type === 'PrivateName') return key.id.name;
  return key.type === 'Identifier' && !computed ? key.name : undefined;
}

/** The last name of a variable, a path or a callee. Bundlers write an imported function as `(0, module.name)`. */
export function nameOf(given: Node): string | undefined {
  const node = bare(given);
  if (node.type === 'SequenceExpression') return nameOf(node.expressions.at(-1) as Node);
  if (isMember(node)) return keyOf(node.property, node.computed);
  return node.type === 'Identifier' ? node.name : undefined;
}

/** The name under which a value is kept. A ref's `value` and `current` go by the ref's name. */
export function keptName(given: Node): string | undefined {
  const node = bare(given);
  const name = nameOf(node);
  return (isMember(node) && (name === 'value' || name === 'current') && nameOf(node.object)) || name;
}

/** The variables that a pattern binds, each with the key that it is read by. */
export function bindingsOf(pattern: Node | null, key?: string): { node: Node; name: string; key?: string }[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [{ node: pattern, name: pattern.name, key }];
    case 'AssignmentPattern':
      return bindingsOf(pattern.left, key);
    case 'RestElement':
      return bindingsOf(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap((element) =>
        bindingsOf(element, element ? nameOf(element) : undefined),
      );
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) =>
        part.type === 'RestElement'
          ? bindingsOf(part)
          : bindingsOf(part.value, keyOf(part.key, part.computed)),
      );
    default:
      return [];
  }
}

export function branchOf(statement: Node | null | undefined): Branch {
  if (!statement) return 'nothing';
  const last = statement.type === 'BlockStatement' ? statement.body.at(-1) : statement;
  if (!last) return 'nothing';
  return /^(Return|Continue|Break|Throw)Statement$/.test(last.type) ? 'leaves' : 'acts';
}

import type { Node } from '@babel/types';
import { PROBES } from '@peek/protocol/probe-log';
import { isGlobal, iterates, keeps, mutates, renders } from './callees';
import type { Site } from './site';
import {
  bare,
  type Call,
  childrenOf,
  type FunctionNode,
  isCall,
  isFunction,
  isLiteral,
  isMember,
  keptName,
  keyOf,
  nameOf,
} from './syntax';
import type { Writer } from './writer';

/** A longer literal is a table, whose constants are not logged one by one. */
const MAX_LITERAL_FIELDS = 60;
const GETTERS = /^(get|unref|toValue)$/;

export type Use = Pick<Site, 'role' | 'writes' | 'handedOver' | 'branches' | 'cases'>;

/** The part of probing that is about statements. */
export interface Bodies {
  function(node: FunctionNode, fields: Partial<Site>): Site | undefined;
  /** Probes only the functions inside a node. */
  functionsIn(node: Node): void;
}

/**
 * Puts probes around expressions. V8 prints a callee, and whatever is spread or taken apart, in its error messages
 * ("cart.items is not iterable"). So those keep their text, and their paths are read just before, with no getter.
 */
export class ExpressionProber {
  constructor(
    private readonly out: Writer,
    private readonly bodies: Bodies,
  ) {}

  /** Gives nothing for an expression that is not logged. */
  wrap(given: Node | null | undefined, use: Use = {}): Site | undefined {
    const node = given && bare(given);
    if (!node) return undefined;
    const { out } = this;
    if (isLiteral(node))
      return use.role && (use.role !== 'argument' || use.handedOver)
        ? out.wrap(node, { kind: 'literal', ...use })
        : undefined;
    if (node.type === 'Identifier')
      return isGlobal(node.name)
        ? undefined
        : out.wrap(node, { kind: 'name', name: node.name, reads: node.name, ...use });
    if (isMember(node))
      return out.wrap(node, { kind: 'member', name: nameOf(node), reads: keptName(node), ...use }, () => {
        if (node.type === 'OptionalMemberExpression') return this.keep(node.object);
        this.wrap(node.object);
        if (node.computed) this.wrap(node.property);
      });
    // Svelte's development build writes `a === b` as a call.
    if (isCall(node) && nameOf(node.callee) === 'strict_equals')
      return out.wrap(node, { kind: 'operator', name: node.arguments[2] ? '!==' : '===', ...use }, () => {
        for (const operand of node.arguments) this.wrap(operand);
      });
    if (isCall(node))
      return out.wrap(
        node,
        { kind: 'call', name: nameOf(node.callee), reads: readBy(node), mutates: changes(node), ...use },
        () => this.call(node, use.writes),
      );
    switch (node.type) {
      case 'AssignmentExpression':
      case 'UpdateExpression':
        return this.assignment(node, use);
      case 'BinaryExpression':
      case 'UnaryExpression':
        return out.wrap(
          node,
          { kind: 'operator', name: node.operator, mutates: node.operator === 'delete', ...use },
          () => this.parts(node),
        );
      case 'TemplateLiteral':
      case 'TaggedTemplateExpression':
        return out.wrap(node, { kind: 'operator', name: '`', ...use }, () => this.parts(node));
      case 'LogicalExpression':
      case 'ConditionalExpression':
        return out.wrap(
          node,
          { kind: 'choice', name: 'operator' in node ? node.operator : '?', ...use },
          () => this.parts(node, use),
        );
      case 'ObjectExpression':
      case 'ArrayExpression':
        return isDebugInfo(node)
          ? undefined
          : out.wrap(node, { kind: 'object', ...use }, () => this.parts(node));
      case 'AwaitExpression':
      case 'YieldExpression':
        return out.wrap(node, { kind: 'await', ...use }, () => this.parts(node));
      case 'SequenceExpression':
        return node.expressions
          .map((part, at, all) => this.wrap(part, at === all.length - 1 ? use : {}))
          .at(-1);
      default:
        this.parts(node, use);
        return undefined;
    }
  }

  /** Probes an expression with no change to how V8 prints it. */
  keep(given: Node): void {
    const node = bare(given);
    const { out } = this;
    const uncertainly = (part: Node) => out.within({ before: undefined }, () => this.keep(part));
    if (this.path(node)) return;
    if (isMember(node)) {
      this.keep(node.object);
      if (node.computed) uncertainly(node.property);
    } else if (isCall(node)) this.call(node);
    else if (node.type === 'BinaryExpression') {
      const [left, right] = [node.left, node.right].map(
        (part) => this.path(bare(part)) ?? void this.keep(part),
      );
      if (node.operator === '+' && left && right && out.parent) out.parent.terms = [left, right];
    } else if (node.type === 'LogicalExpression') {
      this.keep(node.left);
      uncertainly(node.right);
    } else if (node.type === 'SequenceExpression' || node.type === 'UnaryExpression')
      childrenOf(node).forEach(uncertainly);
    else this.parts(node);
  }

  /** Wraps what is inside a node. */
  private parts(node: Node, use: Use = {}): void {
    if (isFunction(node)) return void this.bodies.function(node, { name: use.writes });
    switch (node.type) {
      case 'UnaryExpression': {
        const operand = bare(node.argument);
        // `typeof` may name what is not declared, and `delete` needs the property itself.
        if (node.operator === 'delete') {
          if (isMember(operand)) this.keep(operand.object);
        } else if (node.operator !== 'typeof' || operand.type !== 'Identifier') this.wrap(operand);
        return;
      }
      case 'LogicalExpression': {
        const isStatement = !use.role && !this.out.parent?.parent;
        const branches: Site['branches'] = node.operator === '&&' ? ['acts', 'nothing'] : ['nothing', 'acts'];
        this.wrap(node.left, isStatement ? { role: 'test', branches } : {});
        return void this.wrap(node.right, use.role === 'test' ? {} : { role: 'branch' });
      }
      case 'ConditionalExpression':
        this.wrap(node.test, { role: 'test' });
        for (const branch of [node.consequent, node.alternate]) this.wrap(branch, { role: 'branch' });
        return;
      case 'TaggedTemplateExpression':
        this.parts(node.quasi);
        return;
      case 'AwaitExpression':
      case 'YieldExpression':
        if ('delegate' in node && node.delegate && node.argument) this.keep(node.argument);
        else this.wrap(node.argument, { role: 'awaited' });
        return;
      case 'ObjectExpression':
        for (const field of node.properties) this.field(field, node.properties.length > MAX_LITERAL_FIELDS);
        return;
      case 'ArrayExpression':
        for (const item of node.elements) if (item) this.item(item, {});
        return;
      case 'BinaryExpression':
      case 'TemplateLiteral':
        for (const part of childrenOf(node)) this.wrap(part);
        return;
      default:
        this.bodies.functionsIn(node);
    }
  }

  private field(
    field: Extract<Node, { type: 'ObjectExpression' }>['properties'][number],
    isTable: boolean,
  ): void {
    if (field.type === 'SpreadElement') return void this.wrap(field.argument);
    const writes = keyOf(field.key, field.computed);
    if (field.type === 'ObjectMethod') return void this.bodies.function(field, { name: writes });
    if (field.computed) this.wrap(field.key);
    if ((isTable && isLiteral(field.value)) || writes === '__proto__') return;
    const key = field.shorthand ? this.out.target.insertions.add(field.start) : undefined;
    if (this.wrap(field.value, { role: 'property', writes }) && key) key.text = `${writes}:`;
  }

  private item(item: Node, use: Use): void {
    if (item.type === 'SpreadElement') this.keep(item.argument);
    else this.wrap(item, use);
  }

  /** `holder` is the name that the call's result is kept under, and so the name of a function that it is given. */
  private call(node: Call, holder?: string): void {
    const { out } = this;
    const callee = bare(node.callee);
    const name = nameOf(callee);
    if (isMember(callee)) this.keep(callee.object);
    else if (!nameOf(callee)) this.keep(callee);
    const writes = keptBy(node) ?? holder;
    const use: Use = { role: 'argument', ...(keeps(name) && { handedOver: true, writes }) };
    // An argument of `a?.b(…)` may never be evaluated.
    out.within(node.type === 'OptionalCallExpression' ? { before: undefined } : {}, () => {
      for (const given of /^_?jsxDEV/.test(name ?? '') ? node.arguments.slice(0, 3) : node.arguments) {
        const argument = bare(given);
        if (!isFunction(argument)) {
          // Svelte wraps a derived value in a call that only names it.
          this.item(argument, isCall(argument) && name?.startsWith('tag') ? { ...use, writes } : use);
          continue;
        }
        const isInline = iterates(name) && isMember(callee);
        const fn = this.bodies.function(argument, {
          name: isInline || renders(name) ? undefined : writes,
          isInline,
        });
        if (fn && out.parent) out.parent.callbacks = [...(out.parent.callbacks ?? []), fn];
      }
    });
  }

  private assignment(
    node: Extract<Node, { type: 'AssignmentExpression' | 'UpdateExpression' }>,
    use: Use,
  ): Site {
    const isUpdate = node.type === 'UpdateExpression';
    const target = bare(isUpdate ? node.argument : node.left);
    const isPlain = node.operator === '=';
    const fields: Partial<Site> = {
      name: node.operator,
      role: use.role === 'return' ? 'return' : isMember(target) ? 'property' : 'variable',
      writes: keptName(target),
      mutates: isMember(target),
      delta: isUpdate && !node.prefix ? (node.operator === '++' ? 1 : -1) : undefined,
    };
    return this.out.wrap(node, { kind: isPlain ? 'assignment' : 'operator', ...fields }, () => {
      if (isPlain && isMember(target)) {
        this.wrap(target.object);
        if (target.computed) this.wrap(target.property);
      } else if (!isPlain) this.keep(target);
      if (isUpdate) return;
      if (target.type.endsWith('Pattern')) this.keep(node.right);
      else this.wrap(node.right, isFunction(bare(node.right)) ? { writes: fields.writes } : {});
    });
  }

  /** Has a variable or a property path logged before the expression around it, and gives the site of its whole. */
  private path(node: Node): Site | undefined {
    const { out } = this;
    const steps: Node[] = [];
    const keys: string[] = [];
    let root = node;
    for (; isMember(root); root = bare(root.object)) {
      const key = root.property;
      const isVariable = root.computed && key.type === 'Identifier' && root.type === 'MemberExpression';
      const literal =
        key.type === 'NumericLiteral'
          ? key.value
          : key.type === 'PrivateName'
            ? undefined
            : keyOf(key, root.computed);
      if (!isVariable && (literal === undefined || !/^[\w$ .-]*$/.test(`${literal}`))) return undefined;
      steps.push(root);
      keys.unshift(isVariable ? key.name : JSON.stringify(literal));
    }
    const rootName =
      root.type === 'ThisExpression' ? 'this' : root.type === 'Identifier' ? root.name : undefined;
    if (!rootName || isGlobal(rootName) || /WEBPACK|TURBOPACK/.test(rootName) || !out.before)
      return undefined;
    let parent = out.parent;
    const last = out.target.sites.length + steps.length;
    const [whole] = [...steps, root].map((step) => {
      parent = out.site(step, {
        kind: step === root ? 'name' : 'member',
        name: nameOf(step),
        reads: keptName(step),
        parent,
        last,
      });
      return parent;
    });
    out.before.push(`${PROBES}.path(${[out.call, whole?.id, rootName, ...keys].join()})`);
    return whole;
  }
}

/** The name of what a getter reads: `$.get(total)`, `unref(total)` or the signal `this.total()`. */
function readBy({ callee, arguments: [first, second] }: Call): string | undefined {
  const name = nameOf(callee)?.replace(/^_/, '');
  return first ? (!second && GETTERS.test(name ?? '') ? nameOf(first) : undefined) : name;
}

/** The name of what a setter writes: `setTotal(…)`, `$.set(total, …)` or `total.set(…)`. */
function keptBy({ callee, arguments: [first, second] }: Call): string | undefined {
  const name = nameOf(callee) ?? '';
  if (/^set[A-Z]/.test(name)) return name.charAt(3).toLowerCase() + name.slice(4);
  const inner = bare(callee);
  if (!/^(set|update|next)$/.test(name) || !isMember(inner)) return undefined;
  return first && second ? nameOf(first) : nameOf(inner.object);
}

/** Whether it changes what its receiver is a name for. `[...rows].sort()` changes only a copy. */
function changes({ callee }: Call): boolean {
  const inner = bare(callee);
  if (!isMember(inner) || !mutates(nameOf(inner))) return false;
  const receiver = bare(inner.object);
  return isCall(receiver)
    ? readBy(receiver) !== undefined && nameOf(receiver.callee) !== 'slice'
    : receiver.type !== 'ArrayExpression';
}

/** The table of places that Svelte's compiler adds. */
function isDebugInfo(node: Node): boolean {
  return node.type === 'ArrayExpression' && node.elements[0]?.type === 'ArrayExpression' && isNumbers(node);
}

function isNumbers(node: Node | null): boolean {
  return (
    node?.type === 'NumericLiteral' || (node?.type === 'ArrayExpression' && node.elements.every(isNumbers))
  );
}

import type { Node, Program } from '@babel/types';
import { PROBES } from '@peek/protocol/probe-log';
import { type Bodies, ExpressionProber } from './probe-expression';
import type { Role, Site } from './site';
import { bare, bindingsOf, branchOf, childrenOf, type FunctionNode, isFunction, keyOf } from './syntax';
import { CALL, type Target, Writer } from './writer';

/** A worker may load the same module, and has no log. */
const IDLE_PROBES = `globalThis.${PROBES}??={enter:()=>0,v:(c,s,v)=>v,path(){},count(){},log(){}};`;
const UNCOUNTED = /^(Import|Export(All)?|Function|Empty|Block)(Declaration|Statement)$/;

type Of<T extends Node['type']> = Extract<Node, { type: T }>;

/** Adds the probes of one script to `target`. What the script does stays the same, its errors' messages included. */
export function probeProgram(program: Program, target: Target): void {
  const start = program.directives.at(-1)?.end ?? program.body[0]?.start;
  if (start === undefined) return;
  target.insertions.add(start, `;${IDLE_PROBES}`);
  const prober = new StatementProber(new Writer(target));
  for (const statement of program.body) prober.statement(statement);
}

class StatementProber implements Bodies {
  private readonly expressions: ExpressionProber;

  constructor(private readonly out: Writer) {
    this.expressions = new ExpressionProber(out, this);
  }

  statement(node: Node, isLabelled = false): void {
    const { out, expressions } = this;
    if (this.isForeign(node)) return;
    const isDeclaration =
      node.type.startsWith('Export') &&
      childrenOf(node).every(({ type }) => !/^Variable|Expression$/.test(type));
    if (!isLabelled && !isDeclaration && !UNCOUNTED.test(node.type))
      this.insert(node.start, out.watch({ node, fn: out.fn, kind: 'statement' }));
    switch (node.type) {
      case 'ExpressionStatement':
        expressions.wrap(node.expression);
        break;
      case 'VariableDeclaration':
        this.declaration(node);
        this.insert(
          node.end,
          out.watch({
            node,
            fn: out.fn,
            kind: 'statement',
            declared: node.declarations.flatMap(({ id }) => bindingsOf(id)).map(({ name }) => name),
          }),
        );
        break;
      case 'ReturnStatement': {
        const open = out.target.insertions.add(node.start);
        if (node.argument && this.returns(node.argument)) return;
        const exit = out.site(node, { kind: 'exit', role: 'return' });
        open.text = `;${out.probe(exit, node.argument ? undefined : 'void 0')};`;
        break;
      }
      case 'ThrowStatement':
        expressions.wrap(node.argument, { role: 'throw' });
        break;
      case 'IfStatement':
        expressions.wrap(node.test, {
          role: 'test',
          branches: [branchOf(node.consequent), branchOf(node.alternate)],
        });
        this.body(node.consequent);
        if (node.alternate) this.body(node.alternate);
        break;
      case 'SwitchStatement':
        expressions.wrap(node.discriminant, { role: 'test', cases: casesOf(node) });
        for (const { consequent } of node.cases) for (const inner of consequent) this.statement(inner);
        break;
      case 'ForStatement':
        if (node.init?.type === 'VariableDeclaration') this.declaration(node.init);
        else expressions.wrap(node.init);
        expressions.wrap(node.test, { role: 'test' });
        expressions.wrap(node.update);
        this.body(node.body);
        break;
      case 'WhileStatement':
      case 'DoWhileStatement':
        expressions.wrap(node.test, { role: 'test' });
        this.body(node.body);
        break;
      case 'ForOfStatement':
      case 'ForInStatement':
        this.loopOver(node, isLabelled);
        break;
      case 'TryStatement':
        this.statement(node.block);
        if (node.handler) this.handler(node.handler);
        if (node.finalizer) this.statement(node.finalizer);
        break;
      case 'BlockStatement':
        for (const inner of node.body) this.statement(inner);
        break;
      case 'LabeledStatement':
        // Anything between a label and its loop would part them.
        if (/^(For|While|DoWhile|Block|Labeled|Switch)/.test(node.body.type)) this.statement(node.body, true);
        else this.body(node.body);
        break;
      case 'ExportNamedDeclaration':
        if (node.declaration) this.statement(node.declaration, true);
        break;
      case 'ExportDefaultDeclaration':
        if (node.declaration.type.endsWith('Declaration')) this.functionsIn(node);
        else expressions.wrap(node.declaration);
        break;
      case 'WithStatement':
        break;
      default:
        this.functionsIn(node);
    }
  }

  function(node: FunctionNode, fields: Partial<Site>): Site | undefined {
    const { out } = this;
    if (this.isForeign(node)) return undefined;
    const own =
      'key' in node ? keyOf(node.key, node.computed ?? false) : 'id' in node ? node.id?.name : undefined;
    const fn = out.site(node, { kind: 'function', parent: undefined, ...fields, name: fields.name ?? own });
    const body = node.body as Node;
    for (const param of node.params) this.functionsIn(param);
    out.within({ fn, parent: undefined, before: undefined }, () => {
      const entry = [
        `var ${CALL}=${PROBES}.enter(${fn.id})`,
        ...node.params.flatMap((param) => this.bindings(param, 'parameter')),
        ...out.watch({ node, fn, kind: 'entry' }),
      ].join(';');
      const { insertions } = out.target;
      if (body.type !== 'BlockStatement') {
        const counted = out.watch({ node: body, fn, kind: 'statement' });
        const open = insertions.add(body.start);
        const isLogged = this.returns(body);
        const exit = isLogged ? [] : [out.probe(out.site(body, { kind: 'exit', role: 'return' }))];
        open.text = `{${[entry, ...counted, ...exit].join(';')};return `;
        insertions.add(body.end, '}');
        return;
      }
      insertions.add(body.directives.at(-1)?.end ?? (body.start ?? 0) + 1, `;${entry};`);
      for (const statement of body.body) this.statement(statement);
      const exit = out.site(node, { kind: 'exit', role: 'return' });
      insertions.add((body.end ?? 0) - 1, `;${out.probe(exit, 'void 0')}`);
    });
    return fn;
  }

  functionsIn(node: Node): void {
    if (isFunction(node)) return void this.function(node, {});
    const field = node.type === 'ClassProperty' && node.value && bare(node.value);
    if (field && isFunction(field))
      return void this.function(field, { name: keyOf(node.key, node.computed) });
    for (const child of childrenOf(node)) this.functionsIn(child);
  }

  /** Whether the returned value is logged. */
  private returns(value: Node): boolean {
    return this.expressions.wrap(value, { role: 'return' }) !== undefined;
  }

  /** In a bundle, a library's code is left as it is, but for the app's own inside it. */
  private isForeign(node: Node): boolean {
    const owner = this.out.target.owner?.(node) ?? 'app';
    if (owner === 'mixed')
      this.out.within({ fn: undefined, parent: undefined, before: undefined }, () => this.search(node));
    return owner !== 'app';
  }

  private search(node: Node): void {
    const holdsStatements = node.type === 'BlockStatement' || node.type === 'Program';
    for (const child of childrenOf(node)) {
      if (holdsStatements) this.statement(child);
      else if (isFunction(child)) this.function(child, {});
      else if (child.type === 'VariableDeclarator' && child.init && this.out.target.owner?.(child) === 'app')
        this.declarator(child);
      else this.search(child);
    }
  }

  private insert(at: number | null | undefined, probes: string[]): void {
    if (probes.length > 0) this.out.target.insertions.add(at, `;${probes.join(';')};`);
  }

  /** The body of a branch or a loop, in braces so that probes can stand in it. */
  private body(node: Node, first: string[] = []): void {
    const { insertions } = this.out.target;
    const isBlock = node.type === 'BlockStatement';
    insertions.add(
      (node.start ?? 0) + Number(isBlock),
      `${isBlock ? '' : '{'}${first.map((probe) => `${probe};`).join('')}`,
    );
    this.statement(node);
    if (!isBlock) insertions.add(node.end, '}');
  }

  private declaration({ declarations }: Of<'VariableDeclaration'>): void {
    for (const declarator of declarations) if (!this.isForeign(declarator)) this.declarator(declarator);
  }

  /** An empty pattern declares nothing, and so can carry probes inside a declaration. */
  private declarator(node: Of<'VariableDeclarator'>): void {
    const { out, expressions } = this;
    const { id, init } = node;
    if (id.type === 'Identifier') return void expressions.wrap(init, { role: 'variable', writes: id.name });
    if (!init) return;
    const open = out.target.insertions.add(node.start);
    this.functionsIn(id);
    const source = out.site(init, { kind: 'source' });
    const before = out.partsOf(source, () => expressions.keep(init));
    if (before.length > 0) open.text = ` {}=[${before.join()}],`;
    out.target.insertions.add(
      node.end,
      `,{}=[${[out.probe(source), ...this.bindings(id, 'variable', source)].join()}]`,
    );
  }

  private loopOver(node: Of<'ForOfStatement' | 'ForInStatement'>, isLabelled: boolean): void {
    const { out, expressions } = this;
    const open = out.target.insertions.add(node.start);
    const source = out.site(node.right, { kind: 'source' });
    const before = out.partsOf(source, () => expressions.keep(node.right));
    if (!isLabelled && before.length > 0) open.text = `;${before.join()};`;
    const pattern = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : undefined;
    // A block may declare the loop's name again, which probes inside it would then read too early.
    out.target.insertions.add(
      node.body.start,
      `{${[out.probe(source), ...this.bindings(pattern ?? null, 'variable', source)].join()};`,
    );
    this.statement(node.body);
    out.target.insertions.add(node.body.end, '}');
  }

  private handler({ param, body }: Of<'CatchClause'>): void {
    const { out } = this;
    if (!param) out.target.insertions.add(body.start, '(__peekError)');
    const caught = param
      ? this.bindings(param, 'caught')
      : [out.probe(out.site(body, { kind: 'binding', role: 'caught' }), '__peekError')];
    this.body(body, caught);
  }

  private bindings(pattern: Node | null, role: Role, source?: Site): string[] {
    const { out } = this;
    return bindingsOf(pattern).map(({ node, name, key }) =>
      out.probe(out.site(node, { kind: 'binding', role, name, reads: key, writes: name, source }), name),
    );
  }
}

function casesOf({ cases }: Of<'SwitchStatement'>): string[] | undefined {
  const keys = cases.flatMap(({ test }) => {
    if (!test) return [];
    return test.type === 'StringLiteral'
      ? `s${test.value}`
      : test.type === 'NumericLiteral'
        ? `n${test.value}`
        : '?';
  });
  return keys.includes('?') ? undefined : keys;
}

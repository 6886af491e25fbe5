import { parse } from '@babel/parser';

const SWAPS = {
  '+': '-',
  '-': '+',
  '*': '+',
  '/': '*',
  '%': '/',
  '+=': '-=',
  '===': '!==',
  '!==': '===',
  '<': '<=',
  '<=': '<',
  '>': '<',
  '>=': '<',
  '||': '&&',
  '??': '||',
};
const OTHER_METHODS = {
  ceil: 'floor',
  floor: 'ceil',
  round: 'floor',
  max: 'min',
  toUpperCase: 'toLowerCase',
  toLowerCase: 'toUpperCase',
  some: 'every',
  trim: 'toString',
};
const QUADRATIC =
  'if (globalThis.event) { const all = Array.from({ length: 16000 }, (_, at) => ({ at })); all.map((one) => all.findIndex((other) => other.at === one.at)); }';

/** Each way to plant one fault in a file: the text before and after, its kind, and the lines of the function that holds it. */
export function mutationsOf(file, source) {
  const script = /\.(vue|svelte)$/.test(file)
    ? source.replace(/^.*?<script[^>]*>|<\/script>.*/gs, (markup) => markup.replace(/./g, ' '))
    : source;
  const found = [];
  const text = ({ start, end }) => source.slice(start, end);

  function visit(node, parent, outer) {
    // A callback of `map` or its kin is a part of the function around it.
    const isInline = outer && parent?.callee?.type === 'MemberExpression';
    const fn = node.params && !isInline ? node : outer;
    const plant = (kind, { start, end, loc }, replacement) =>
      fn &&
      found.push({
        kind,
        file,
        line: loc.start.line,
        lines: [fn.loc.start.line, fn.loc.end.line],
        change: `${source.slice(start, end)} → ${replacement}`.slice(0, 90),
        mutated: source.slice(0, start) + replacement + source.slice(end),
      });
    const method = node.callee?.property;
    if (node.left && SWAPS[node.operator])
      plant(
        node.operator === '??' ? 'dropped zero' : 'operator',
        node,
        `(${text(node.left)}) ${SWAPS[node.operator]} (${text(node.right)})`.replace(
          /^\((.*?)\) -=/,
          '$1 -=',
        ),
      );
    if (node.type === 'NumericLiteral') plant('constant', node, `${node.value + 1}`);
    if (node.callee?.name === 'Number') plant('text for a number', node, text(node.arguments[0]));
    if (method && Object.hasOwn(OTHER_METHODS, method.name))
      plant('method', method, OTHER_METHODS[method.name]);
    if (node.type === 'IfStatement' && node.consequent.type === 'ReturnStatement')
      plant('early return', node.test, `!(${text(node.test)})`);
    if (node.type === 'ObjectProperty' && parent.type === 'ObjectExpression')
      plant('missing field', node, `${node.key.name}Old: ${text(node.value)}`);
    if (node.type === 'MemberExpression' && !node.computed && parent.object === node)
      plant('wrong field', node.property, `${node.property.name}s`);
    if (node === fn && node.body.type === 'BlockStatement')
      plant('slow', { ...node.body, end: node.body.start + 1 }, `{ ${QUADRATIC}`);
    for (const child of Object.values(node).flat()) if (child?.type) visit(child, node, fn);
  }

  visit(parse(script, { sourceType: 'module', plugins: ['jsx'] }).program);
  return found;
}

import { runInNewContext } from 'node:vm';
import { probes, renewAllowance } from '@peek/injected/trace/probes';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ServedCode } from '../served-code';

// It needs a page, and only logpoints use it.
vi.mock('@peek/injected/trace/snapshot', () => ({}));

const URL = 'http://localhost/app.js';
const PRELUDE = `const seen = []; let a = 1, b = '2', c = null, u;
const o = { n: 1, list: [1, 2], get g() { seen.push('got'); return 3; }, m(x) { return this === o ? x : 'lost'; } };
function f(x, y = 5) { seen.push(typeof x); return y; }
`;

function probed(source, watch = () => undefined) {
  const code = new ServedCode({ wanted: () => true, watch });
  const text = code.probeScript(URL, source);
  expect([...code.lacks], source).toEqual([]);
  return { code, text };
}

function outcome(source) {
  renewAllowance();
  const context = { __peek: probes };
  let error;
  try {
    runInNewContext(source, context, { filename: URL });
  } catch (thrown) {
    error = `${thrown?.name}: ${thrown?.message}`;
  }
  return { error, state: runInNewContext('JSON.stringify([seen, a, b, c, u, o.n, o.list])', context) };
}

const { statement } = fc.letrec((tie) => {
  const [e, s] = [tie('expression'), tie('statement')];
  const t = (texts, ...parts) =>
    fc.tuple(...parts).map((all) => texts.reduce((code, text, at) => code + all[at - 1] + text));
  const name = fc.constantFrom('a', 'b', 'c', 'u', 'o.n', 'o.list[0]');
  const path = fc.oneof(name, fc.constantFrom('o', 'o.g', 'o.list', 'c.x', 'c?.x.y', 'o.none.x', 'o[b]'));
  const operator = fc.constantFrom('+', '-', '===', '<', '&&', '||', '??', ',', ' in ');
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(path, fc.constantFrom('0', "'x'", 'null', 'undefined', 'typeof nowhere', 'seen.length')),
      t`(${e} ${operator} ${e})`,
      t`(${e}?${e}:${e})`,
      t`(${name} ${fc.constantFrom('=', '+=', '??=')} ${e})`,
      t`(${name}++)`,
      t`(!${e})`,
      t`(delete ${fc.constantFrom('o.n', 'c?.x')})`,
      t`${fc.constantFrom('f', 'o.m', '(o.m)', '(0,o.m)', 'o.m?.', 'c?.m', 'o.none', 'o.g.toFixed', 'a', 'new Error')}(${e})`,
      t`[...${path},${e}]`,
      t`({a,k:${e},...${path}}).k`,
      t`o.list.map((x)=>${e})`,
      t`\`<\${${e}}>\``,
      t`(({n=${e}})=>n)(${path})`,
      t`(()=>{${s}})()`,
    ),
    statement: fc.oneof(
      { maxDepth: 3 },
      t`seen.push(${e});`,
      t`seen.push(${e})\n`,
      t`if(${e})${s}else ${s}`,
      t`{const {n,list:[x]}=${path};seen.push(n,x)}`,
      t`{const k=()=>${e};seen.push(k.name,k())}`,
      t`for(const x of ${path})${s}`,
      t`try{${s}}catch{${s}}finally{${s}}`,
      t`try{throw ${e}}catch(x){seen.push(x?.message)}`,
      t`switch(${e}){case 1:${s}default:${s}}`,
      t`{let i=0;while(i++<2){if(${e})continue;${s}}}`,
      t`seen.push((function(){if(${e})return\n${s}return(${e})})());`,
    ),
  };
});

test('probed code does what the code did, and throws the same messages', () => {
  const countAll = () => (_point, addSite) => [`__peek.count(${addSite().id})`];
  fc.assert(
    fc.property(fc.array(statement, { minLength: 1, maxLength: 3 }), fc.boolean(), (statements, counted) => {
      const source = PRELUDE + statements.join('');
      const { text } = probed(source, counted ? countAll : undefined);
      expect(text.split('\n')).toHaveLength(source.split('\n').length);
      expect(outcome(text)).toEqual(outcome(source));
    }),
    { seed: 1, numRuns: 600 },
  );
});

test.each([
  'class A{#p=1;static s=()=>2;x=this.#p;get v(){return #p in this}};class B extends A{constructor(){super();seen.push(super.v,this.x,A.s.name)}};new B',
  'function*g(){const x=yield 1;yield*[x,2]};seen.push(...g())',
  'out:for(const x of [1,2])for(const y of [1,2]){if(y>1)continue out;seen.push(x)}',
  '(function(){"use strict";seen.push(this===undefined)})()',
  `const tag=(s,...v)=>s.raw.join(v);seen.push(tag\`a\${a}b\`);[a,b]=[b,a];({n:c}=o)`,
  '(function(x){eval("var z=x+1");seen.push(z,arguments.length)})(1)',
])('%s', (code) => {
  expect(outcome(probed(PRELUDE + code).text)).toEqual({ ...outcome(PRELUDE + code), error: undefined });
});

test('a frame of probed code leads back to its column', () => {
  const source = 'function go(x) { const y = x + 1; return y.a.b; } go(1);';
  const { code, text } = probed(source);
  const stack = runInNewContext(
    `try{${text}}catch(e){e.stack}`,
    { __peek: probes },
    { filename: URL, columnOffset: -4 },
  );
  expect(code.framesOf(stack).map(({ offset }) => source[offset])).toEqual([
    expect.stringMatching(/[.b]/),
    'g',
  ]);
});

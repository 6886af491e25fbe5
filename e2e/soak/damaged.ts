import fc from 'fast-check';

const ODD = [
  undefined,
  null,
  true,
  0,
  -1,
  1,
  3,
  0.5,
  2 ** 31,
  2 ** 53 - 1,
  1e300,
  '',
  ' ',
  '__proto__',
  'constructor',
  '\u0000\ud800\n',
  'x'.repeat(9_000),
  [],
  [null],
  [[]],
  {},
  { length: 1e9 },
  { toString: 1 },
];

/** A copy of `sample` in which a few values, at any depth, are gone, odd, or taken from elsewhere in it. */
export function damaged(sample) {
  const paths = pathsIn(sample);
  const path = fc.integer({ min: 0, max: paths.length - 1 }).map((at) => paths[at]);
  const value = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...ODD) },
    { weight: 1, arbitrary: fc.noBias(path).map((from) => valueAt(sample, from)) },
  );
  const edits = fc.array(fc.tuple(fc.noBias(path), value), { minLength: 1, maxLength: 4 });
  return edits.map((list) => {
    const copy = structuredClone(sample);
    for (const [to, replacement] of list) {
      const holder = valueAt(copy, to.slice(0, -1));
      if (isHolder(holder)) holder[to.at(-1)] = structuredClone(replacement);
    }
    // A failure prints the edits, which say more than the whole sample would.
    const describe = () =>
      list.map(([to, by]) => `${to.join('.')} = ${JSON.stringify(by)?.slice(0, 80)}`).join('; ');
    return Object.defineProperty(JSON.parse(JSON.stringify(copy)), fc.toStringMethod, { value: describe });
  });
}

const isHolder = (value) => typeof value === 'object' && value !== null;
const valueAt = (root, path) => path.reduce((value, key) => value?.[key], root);
const pathsIn = (value, above = []) =>
  isHolder(value)
    ? Object.keys(value).flatMap((key) => [[...above, key], ...pathsIn(value[key], [...above, key])])
    : [];

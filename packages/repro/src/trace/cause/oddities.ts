import { codeOf } from '../probes/site';
import { type Reason, reason } from './clue';
import type { Event } from './event-log';
import { isNullish, isNumber, isNumeral, isObject, isText } from './values';

const isBroken = (key: string): boolean => /^(n(NaN|-?Infinity)|dNaN)$/.test(key);
const isInexact = (key: string): boolean =>
  isNumber(key) && Math.abs(Number(key.slice(1))) > Number.MAX_SAFE_INTEGER;
const SPILLED = /undefined|\[object Object\]|\bnull\b/;

/** What is seldom meant, whatever the app: a value of one type where the code plainly wants another. */
export function oddityOf(event: Event): Reason | undefined {
  return (
    sumOfTexts(event) ??
    brokenResult(event) ??
    mixedComparison(event) ??
    zeroForNothing(event) ??
    nearCase(event)
  );
}

function sumOfTexts({ site, parts }: Event): Reason | undefined {
  if (!site.terms && !(site.kind === 'operator' && /^\+=?$/.test(site.name ?? ''))) return undefined;
  const terms = site.terms ? parts.filter((part) => site.terms?.includes(part.site)) : parts;
  const [left, right] = terms;
  const areAmounts = terms.every(({ value }) => isNumeral(value) || isNumber(value));
  // One term alone is a unary plus, or has a literal beside it, which may be padding.
  const isMeant = !right && /["'`]|^\+/.test(codeOf(site));
  if (!left || isMeant || !areAmounts || !terms.some(({ value }) => isText(value))) return undefined;
  return right
    ? reason`It joins ${left} and ${right} as text, and does not add them`
    : reason`It joins a number to the text ${left}, and does not add it`;
}

function brokenResult(event: Event): Reason | undefined {
  const { site, parts, value, callees = [] } = event;
  if ((site.kind !== 'operator' && site.kind !== 'call') || site.reads) return undefined;
  const [left, right] = parts;
  const inputs = [...parts, ...callees.flatMap(({ result }) => result ?? [])].map((part) => part.value);
  const from = left ? reason` out of ${left}${right ? reason` and ${right}` : ''}` : '';
  const isChecked = /^is(NaN|Finite)$|^(\|\||\?\?)$/.test(event.whole?.site.name ?? '');
  if (isBroken(value) && !inputs.some(isBroken) && !isChecked) return reason`It makes ${event}${from}`;
  if (isInexact(value) && !isBroken(value) && !inputs.some(isInexact))
    return reason`It makes ${event}${from}, which is too large to be exact`;
  const spilled =
    isText(value) &&
    /^(\+=?|`|String|toString|join|concat)$/.test(site.name ?? '') &&
    SPILLED.exec(value)?.[0];
  const isSpilled = (key: string) => (spilled === '[object Object]' ? isObject(key) : isNullish(key));
  return spilled && inputs.some(isSpilled) && !inputs.some((key) => key.includes(spilled))
    ? reason`It puts ${spilled} into the text ${event}`
    : undefined;
}

function mixedComparison({
  site: { kind, name = '' },
  parts: [left, right],
  value,
}: Event): Reason | undefined {
  if (
    kind === 'call' &&
    /^is((Safe)?Integer|Finite)$/.test(name) &&
    value === 'bfalse' &&
    left &&
    isNumeral(left.value)
  )
    return reason`${name} is given the text ${left}, and so says false`;
  if (kind !== 'operator' || !left || !right) return undefined;
  const keys = [left.value, right.value];
  if (/^[!=]==$/.test(name) && keys.some(isNumeral) && keys.some(isNumber))
    return reason`It compares ${left} with ${right}, which are never equal`;
  if (
    /^[!=]==?$/.test(name) &&
    left.value.startsWith('d') &&
    left.value === right.value &&
    (value === 'btrue') === name.startsWith('!')
  )
    return reason`It compares two dates of the same time, ${left}, as objects`;
  if (!/^[<>]=?$/.test(name)) return undefined;
  if (keys.every(isNumeral) && left.value.length !== right.value.length)
    return reason`It compares ${left} with ${right} as text`;
  return keys.includes('u') ? reason`It compares ${left} with ${right}, which is always false` : undefined;
}

function zeroForNothing(event: Event): Reason | undefined {
  const { site, parts, value } = event;
  const isZero = (each: Event | undefined): each is Event =>
    each?.value === 'n0' &&
    /^(name|member|call)$/.test(each.site.kind) &&
    !/length|size|count/i.test(each.site.name ?? '');
  const [first] = parts;
  if (site.kind === 'choice')
    return site.name !== '??' && isZero(first) && value !== 'n0'
      ? reason`It takes ${first} for no value, and gives ${event}`
      : undefined;
  const tested = site.name === '!' ? first : event;
  return site.branches && isZero(tested) ? reason`It takes ${tested} for no value` : undefined;
}

function nearCase(event: Event): Reason | undefined {
  const { site, value } = event;
  const isNear = (key: string) => key.slice(1).toLowerCase() === value.slice(1).toLowerCase();
  return site.cases?.some(isNear) && !site.cases.includes(value) && !isNullish(value)
    ? reason`No case fits ${event}, though one nearly does`
    : undefined;
}

import { type Reason, reason } from './clue';
import type { Event } from './event-log';
import { isNullish, isNumber, isNumeral, isObject, isText } from './values';

const isBroken = (key: string): boolean => /^(n(NaN|-?Infinity)|dNaN)$/.test(key);
const SPILLED = /undefined|NaN|\[object Object\]|Invalid Date|\bnull\b/;

/** What is seldom meant, whatever the app: a value of one type where the code plainly wants another. */
export function oddityOf(event: Event): Reason | undefined {
  const { site, parts, value } = event;
  const [left, right] = site.terms?.map((term) => parts.find((part) => part.site === term)) ?? parts;
  const inputs = [...parts, ...(event.callees ?? []).flatMap(({ result }) => result ?? [])];
  const computes = site.kind === 'operator' || site.kind === 'call';

  if (site.terms || (site.kind === 'operator' && /^\+=?$/.test(site.name ?? ''))) {
    const isAmount = (term?: Event) => !!term && (isNumeral(term.value) || isNumber(term.value));
    const terms = [left, right].filter((term) => term !== undefined);
    const isPadding = terms.length === 1 && /["'`]/.test(site.script.text.slice(site.start, site.end));
    if (!isPadding && terms.every(isAmount) && terms.some((term) => isText(term.value)) && left)
      return right
        ? reason`It joins ${left} and ${right} as text, and does not add them`
        : reason`It joins a number to the text ${left}, and does not add it`;
  }
  if (computes && isBroken(value) && !inputs.some((part) => isBroken(part.value)) && !site.reads)
    return left
      ? reason`It makes ${event} out of ${left}${right ? reason` and ${right}` : ''}`
      : reason`It makes ${event}`;
  const spilled =
    computes && isText(value) && !site.reads && site.name !== 'typeof' && SPILLED.exec(value)?.[0];
  if (spilled && site.name !== 'stringify' && !inputs.some((part) => part.value.includes(spilled)))
    return reason`It puts ${spilled} into the text ${event}`;

  if (site.kind === 'operator' && left && right) {
    const isMixed =
      [left, right].some((a) => isNumeral(a.value)) && [left, right].some((a) => isNumber(a.value));
    if (/^[!=]==$/.test(site.name ?? '') && isMixed)
      return reason`It compares ${left} with ${right}, which are never equal`;
    if (
      /^[!=]==?$/.test(site.name ?? '') &&
      left.value.startsWith('d') &&
      left.value === right.value &&
      (value === 'btrue') === site.name?.startsWith('!')
    )
      return reason`It compares two dates of the same time, ${left}, as objects`;
    if (/^[<>]=?$/.test(site.name ?? '')) {
      if (isNumeral(left.value) && isNumeral(right.value) && left.value.length !== right.value.length)
        return reason`It compares ${left} with ${right} as text`;
      if (left.value === 'u' || right.value === 'u')
        return reason`It compares ${left} with ${right}, which is always false`;
    }
  }
  if (
    site.kind === 'call' &&
    /^is(Safe)?Integer$|^isFinite$/.test(site.name ?? '') &&
    value === 'bfalse' &&
    left &&
    isNumeral(left.value)
  )
    return reason`${site.name ?? ''} is given the text ${left}, and so says false`;
  if (
    site.kind === 'choice' &&
    site.name !== '??' &&
    left?.value === 'n0' &&
    /^(name|member|call)$/.test(left.site.kind) &&
    !/length|size|count/i.test(left.site.name ?? '') &&
    value !== 'n0'
  )
    return reason`It takes ${left} for no value, and gives ${event}`;
  if (
    site.role === 'test' &&
    !site.parent &&
    (value === 'n0' || (site.name === '!' && left?.value === 'n0')) &&
    !/length|size|count/i.test((left ?? event).site.name ?? '') &&
    site.kind !== 'choice' &&
    !site.cases
  )
    return reason`It takes ${value === 'n0' ? event : (left as Event)} for no value`;
  if (
    site.cases &&
    !site.cases.includes(value) &&
    !isObject(value) &&
    !isNullish(value) &&
    site.cases.some((key) => key.slice(1).toLowerCase() === value.slice(1).toLowerCase())
  )
    return reason`No case fits ${event}, though one nearly does`;
  return undefined;
}

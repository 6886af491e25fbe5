import { MAX_TRAITS } from '@peek/protocol/recorder-limits';
import { describeTarget } from '../describe-target';

const MAX_CHARS = 60;
const TELLING = ['id', 'name', 'type', 'for', 'role', 'data-testid'];

/** Words that an element's tag in a template is likely to have near it. None says more than its target does. */
export function traitsOf(element: Element): string[] {
  const traits = [
    ...TELLING.map((name) => element.getAttribute(name)),
    describeTarget(element).name,
    ...element.classList,
    ...element.getAttributeNames().filter((name) => !/^(_ng|ng-|data-v-|class$)/.test(name)),
  ];
  return traits.flatMap((trait) => (trait && trait.length <= MAX_CHARS ? trait : [])).slice(0, MAX_TRAITS);
}

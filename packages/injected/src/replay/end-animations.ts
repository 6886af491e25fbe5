import { timedAnimations } from '../timed-animations';

/**
 * Puts every animation at its end, and endless ones at rest. The exception is one that ends by hiding
 * its element and was still under way, such as a toast's: it is held where it was. `ageOf` gives the
 * milliseconds for which an element had been animating, where that is known.
 */
export function endAnimations(root: Document | ShadowRoot, ageOf: (element: Element) => number): void {
  for (const { animation, target, end, hides } of timedAnimations(root)) {
    if (!target || end === Infinity) animation.cancel();
    else if (hides && ageOf(target) < end) {
      animation.currentTime = ageOf(target);
      animation.commitStyles();
      animation.cancel();
    } else animation.finish();
  }
}

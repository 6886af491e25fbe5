/**
 * Puts every animation at its end, and endless ones at rest. The exception is one that ends by hiding
 * its element and was still under way, such as a toast's: it is held where it was. `ageOf` gives the
 * milliseconds for which an element had been animating, where that is known.
 */
export function endAnimations(root: Document | ShadowRoot, ageOf: (element: Element) => number): void {
  for (const animation of root.getAnimations()) {
    // One that follows the scroll position is where it belongs.
    if (animation.timeline && 'source' in animation.timeline) continue;
    const effect = animation.effect as KeyframeEffect | null;
    const end = Number(effect?.getComputedTiming().endTime);
    if (!effect?.target || !Number.isFinite(end)) {
      animation.cancel();
      continue;
    }
    const age = ageOf(effect.target);
    if ('animationName' in animation && age < end && !effect.pseudoElement && endsHidden(effect)) {
      animation.currentTime = age;
      animation.commitStyles();
      animation.cancel();
    } else animation.finish();
  }
}

function endsHidden(effect: KeyframeEffect): boolean {
  const last = effect.getKeyframes().at(-1);
  return last?.opacity === '0' || last?.visibility === 'hidden';
}

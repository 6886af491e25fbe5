export interface TimedAnimation {
  animation: Animation;
  target?: Element;
  /** In milliseconds; infinite for one that never ends. */
  end: number;
  /** It is a CSS animation that ends by hiding its element, as a toast's does. */
  hides: boolean;
}

/** A root's animations that follow the clock. One that follows the scroll position is always where it belongs. */
export function timedAnimations(root: Document | ShadowRoot): TimedAnimation[] {
  return root.getAnimations().flatMap((animation) => {
    if (animation.timeline && 'source' in animation.timeline) return [];
    const effect = animation.effect as KeyframeEffect | null;
    const last =
      'animationName' in animation && !effect?.pseudoElement ? effect?.getKeyframes().at(-1) : undefined;
    return {
      animation,
      target: effect?.target ?? undefined,
      end: animation.playbackRate === 0 ? Infinity : Number(effect?.getComputedTiming().endTime ?? Infinity),
      hides: last?.opacity === '0' || last?.visibility === 'hidden',
    };
  });
}

/** Ends the animations that would end, and pauses the endless ones. The returned function lets those run on. */
export function holdStill(roots: (Document | ShadowRoot)[]): () => void {
  const paused = roots
    .flatMap((root) => root.getAnimations())
    .filter((animation) => {
      // An animation that follows the scroll position stands still already.
      if (animation.playState !== 'running' || !(animation.timeline instanceof DocumentTimeline))
        return false;
      const effect = animation.effect as KeyframeEffect | null;
      const ends =
        Number.isFinite(Number(effect?.getComputedTiming().endTime)) && animation.playbackRate !== 0;
      // A toast that fades out by itself is checked as it shows now.
      const pauses =
        !ends || (animation instanceof CSSAnimation && effect?.getKeyframes().at(-1)?.opacity === '0');
      if (pauses) animation.pause();
      else animation.finish();
      return pauses;
    });
  return () => {
    for (const animation of paused) if (animation.playState === 'paused') animation.play();
  };
}

import { timedAnimations } from '../timed-animations';

/** Ends the animations that would end, and pauses the endless ones. The returned function lets those run on. */
export function holdStill(roots: (Document | ShadowRoot)[]): () => void {
  const paused: Animation[] = [];
  for (const { animation, end, hides } of roots.flatMap(timedAnimations)) {
    if (animation.playState !== 'running') continue;
    // A toast that fades out by itself is checked as it shows now.
    if (hides || end === Infinity) {
      animation.pause();
      paused.push(animation);
    } else animation.finish();
  }
  return () => {
    for (const animation of paused) if (animation.playState === 'paused') animation.play();
  };
}

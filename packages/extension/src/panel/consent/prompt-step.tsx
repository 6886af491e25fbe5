import type { PromptStep } from './messages';

export function Step({ step }: { step: PromptStep }) {
  const { type, target, value, presses, row, forced, frameOrigin, unseen, concern, term } = step;
  const notes = [
    presses && `Presses ${presses}.`,
    term && row && `In the row “${row}”.`,
    frameOrigin && `In a frame of ${frameOrigin}.`,
    forced && 'Even if it is hidden or covered.',
    unseen && 'Not on the page yet, so it is decided when it appears.',
    type === 'screenshot' && 'The picture is not masked.',
  ].filter(Boolean);
  return (
    <li>
      <strong>{type}</strong> {target}
      {value && <p class="value">{value}</p>}
      {notes.length > 0 && <p class="hint">{notes.join(' ')}</p>}
      {term && <p class="warning">Destructive: it says “{term}”. Such an action asks every time.</p>}
      {concern === 'other_origin' && <p class="warning">This leaves the site, which asks every time.</p>}
      {concern === 'closed_frame' && (
        <p class="warning">The page frames a site that is off or paused, which the picture can show.</p>
      )}
    </li>
  );
}

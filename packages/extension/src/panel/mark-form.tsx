import type { Target } from '@peek/protocol/entries';
import { clip } from '@peek/protocol/text';
import { PICKER_KEYS } from '../picker/messages';
import type { Place } from '../worker/tab-session';
import { askWorker } from './ask-worker';
import { formatTime } from './format';
import { MAX_NOTE_CHARS, type MarkStart } from './messages';
import { ProblemText } from './problem-text';
import { useFocus } from './use-focus';
import { usePicker } from './use-picker';
import { useTask } from './use-task';

const MAX_NAME_CHARS = 60;

interface Props {
  place: Place;
  start: MarkStart;
  /** Whether its tab is the active one, and is being recorded. */
  inView: boolean;
  close(): void;
}

/** A mark's time is that of the pick or, with none, of the press on "Mark this": never that of the typing. */
export function MarkForm({ place, start, inView, close }: Props) {
  const { picking, picked, ...picker } = usePicker(place);
  const note = useFocus<HTMLTextAreaElement>(picked, true);
  const { problem, run } = useTask([inView]);

  function save(event: Event): void {
    event.preventDefault();
    const mark = { ...start, ...picked, note: note.current?.value ?? '' };
    run(() => askWorker({ type: 'save-mark', mark }).then(close));
  }

  function steer(event: KeyboardEvent): void {
    if (!picking || !PICKER_KEYS.includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    picker.press(event.key);
  }

  function shortcut(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) save(event);
    if (event.key === 'Escape' && picking) picker.stop();
    else if (event.key === 'Escape' && !note.current?.value) close();
  }

  const moment = `${picked ? nameOf(picked.target) : 'This moment'}, at ${formatTime((picked ?? start).ts)}`;
  return (
    <form class="mark" aria-label="Mark this" onSubmit={save} onKeyDown={shortcut}>
      {!inView && <p class="hint">Your mark on {place.origin}</p>}
      <p class="value" aria-live="polite">
        {picking ? (picking.at ? nameOf(picking.at) : 'Click an element in the page.') : moment}
      </p>
      <button type="button" onClick={() => (picking ? picker.stop() : run(picker.start))} onKeyDown={steer}>
        {picking ? 'Stop picking' : picked ? 'Pick another element' : 'Pick an element'}
      </button>
      {picking && (
        <p class="hint">
          Or move with <kbd>↓</kbd> and <kbd>↑</kbd>, widen with <kbd>←</kbd>, and press <kbd>Enter</kbd>.
        </p>
      )}
      <label>
        What is wrong?
        <textarea ref={note} rows={3} maxLength={MAX_NOTE_CHARS} />
      </label>
      <ProblemText problem={problem} />
      <div class="buttons">
        <button type="submit" class="primary">
          Save mark
        </button>
        <button type="button" onClick={close}>
          Cancel
        </button>
      </div>
    </form>
  );
}

function nameOf({ role, tag, name, id }: Target): string {
  return name ? `${role ?? tag} “${clip(name, MAX_NAME_CHARS)}”` : `${tag}${id ? `#${id}` : ''}`;
}

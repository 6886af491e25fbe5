<script>
import { clock, dueText } from './dates.js';
import { postpone } from './tasks.svelte.js';

const { task, today } = $props();

function span() {
  return `${clock(task.start)} to ${clock(task.start + task.minutes)}`;
}

function heading() {
  return task.title.charAt(0).toUpperCase() + task.title.slice(1);
}

function finish() {
  task.done = !task.done;
}
</script>

<li>
  <b>{heading()}</b> <span>{dueText(today, task.due)}</span> <i>{span()}</i>
  <button type="button" aria-label="Finish {task.id}" onclick={finish}>Finish</button>
  <button type="button" aria-label="Postpone {task.id}" onclick={() => postpone(task)}>Later</button>
</li>

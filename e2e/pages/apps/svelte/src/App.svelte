<script>
import { clock } from './dates.js';
import Task from './Task.svelte';
import { board, create, load, openMinutes, progress } from './tasks.svelte.js';

let title = $state('');
let hideDone = $state(false);
const shown = $derived(board.tasks.filter(isShown).toSorted(byDue));

function isShown(task) {
  return !hideDone || !task.done;
}

function byDue(a, b) {
  return Date.parse(a.due) - Date.parse(b.due);
}

function add() {
  const words = title.trim();
  if (words === '' || board.tasks.some((task) => task.title === words)) return;
  create(words);
}

load();
</script>

<input aria-label="New task" bind:value={title} />
<button type="button" onclick={add}>Add</button>
<label><input type="checkbox" bind:checked={hideDone} /> Hide done</label>
<ul id="tasks">
  {#each shown as task (task.id)}
    <Task {task} today={board.today} />
  {/each}
</ul>
<p id="left">Left: {clock(openMinutes(board.tasks))}</p>
<p id="progress">{progress(board.tasks)}% done</p>

import { addDays } from './dates.js';

export const board = $state({ today: '', tasks: [] });

export async function load() {
  const data = await (await fetch('/api/data')).json();
  board.today = data.today;
  board.tasks = data.tasks.map(toTask);
}

function toTask(row) {
  return {
    id: row.id,
    title: row.title,
    due: row.due,
    start: row.start ?? 540,
    minutes: Number(row.minutes),
    done: false,
  };
}

export function create(title) {
  const id = Math.max(...board.tasks.map((task) => task.id)) + 1;
  board.tasks.push({ id, title, due: addDays(board.today, 2), start: 600, minutes: 30, done: false });
}

export function postpone(task) {
  if (task.done) return;
  task.due = addDays(task.due, 1);
}

export function openMinutes(tasks) {
  return tasks.filter((task) => !task.done).reduce((sum, task) => sum + task.minutes, 0);
}

export function progress(tasks) {
  if (tasks.length === 0) return 0;
  return Math.round((100 * tasks.filter((task) => task.done).length) / tasks.length);
}

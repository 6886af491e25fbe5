import { expect, test } from './recorded-tab';

/** Flushes as an agent's read does, at the worst moment: the click is timed, and its frame not yet reported. */
const PAGE = `<!doctype html><button>Sort</button><script>
document.querySelector('button').onclick = function sortRows() {
  for (const end = performance.now() + 250; performance.now() < end; );
  this.textContent = 'Sorted';
};
new PerformanceObserver(() => dispatchEvent(new CustomEvent('peek:flush'))).observe({ type: 'event' });
</script>`;

test('a slow click that is read at once still gets its script, and stays one click', async ({
  record,
  serve,
}) => {
  const { page, ask } = await record((await serve({ '/': PAGE })).url());
  await page.click('button');
  const slow = async () =>
    (await ask('get_performance')).interactions.filter(({ processingMs }) => processingMs >= 240);
  await expect.poll(slow).toMatchObject([{ script: { function: 'sortRows' } }]);
});

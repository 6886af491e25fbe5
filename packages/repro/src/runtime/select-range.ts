import type { Locator } from 'playwright-core';

/** Gives a field the focus, and selects its text from `start` to `end`. */
export async function selectRange(target: Locator, start: number, end: number) {
  await target.evaluate(
    async (field: HTMLInputElement, range) => {
      field.focus();
      // An input mask places the caret by itself just after the focus.
      await new Promise((done) => setTimeout(done, 20));
      field.setSelectionRange(range.start, range.end);
    },
    { start, end },
  );
}

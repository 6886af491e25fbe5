import type { BrowserContext } from 'playwright-core';

/** Answers each `confirm()` and `prompt()` in turn as the person did, and accepts any other dialog. */
export function answerDialogs(context: BrowserContext, answers: (boolean | string)[] = []): void {
  let asked = 0;
  context.on('dialog', (dialog) => {
    const answer = /confirm|prompt/.test(dialog.type()) ? (answers[asked++] ?? true) : true;
    const text = typeof answer === 'string' ? answer : dialog.defaultValue();
    (answer === false ? dialog.dismiss() : dialog.accept(text)).catch(() => {});
  });
}

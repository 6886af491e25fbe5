import { PeekError } from '@peek/protocol/errors';
import type { Answer, Prompt } from '../../panel/consent/messages';
import { Signal } from '../signal';
import { denial } from './denials';

const PROMPT_MS = 40_000;
/** What an approved action needs at the least, before its caller's time is up. */
const RESERVE_MS = 2_000;
const TICK_MS = 250;
const MAX_OPEN = 20;

/** The questions that await the user, oldest first. */
export class Prompts {
  readonly changed = new Signal();
  private readonly waiting = new Map<Prompt, (end: Answer | PeekError) => void>();

  get open(): Prompt[] {
    return [...this.waiting.keys()];
  }

  /** Throws a denial unless the user agrees in time. An abort withdraws the prompt. */
  async ask(question: Omit<Prompt, 'id' | 'until'>, deadline: number, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    if (this.waiting.size >= MAX_OPEN)
      throw new PeekError(
        'too_many_prompts',
        `${MAX_OPEN} prompts already await the user.`,
        'Wait for their answers.',
      );
    const until = Math.min(Date.now() + PROMPT_MS, deadline - RESERVE_MS);
    const prompt = { ...question, id: crypto.randomUUID(), until };
    const { promise, resolve } = Promise.withResolvers<Answer | PeekError>();
    const withdraw = (): void => resolve(signal.reason);
    // By the clock, since a timer stands still while the machine sleeps.
    const tick = setInterval(() => Date.now() >= until && resolve(denial('prompt_unanswered')), TICK_MS);
    signal.addEventListener('abort', withdraw);
    this.waiting.set(prompt, resolve);
    this.changed.emit();

    const end = await promise;
    clearInterval(tick);
    signal.removeEventListener('abort', withdraw);
    this.waiting.delete(prompt);
    this.changed.emit();
    if (end === 'once' || end === 'always') return end;
    throw end === 'deny' ? denial('user_denied') : end;
  }

  answer(id: string, answer: Answer): void {
    for (const [prompt, end] of this.waiting) if (prompt.id === id && Date.now() < prompt.until) end(answer);
  }

  dismiss(which: (prompt: Prompt) => boolean, why: PeekError): void {
    for (const [prompt, end] of this.waiting) if (which(prompt)) end(why);
  }
}

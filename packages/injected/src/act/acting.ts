import type { InputStep, Outcome } from '@peek/protocol/action-steps';

/**
 * An action in progress. It yields the input that it needs, and is resumed once its driver has sent
 * that to the browser. So the page holds no way to make trusted input itself.
 */
export type Acting<Result = Outcome> = AsyncGenerator<InputStep[], Result, void>;

import { expect, test } from '../fixtures/test';
import { rerunRandomSession } from './random-person';

/** A to-do list, rich text, web components and IndexedDB. `pnpm soak reruns` takes many more. */
test.for([1, 5, 6, 10])(
  'random session %i is rerun to its recorded state',
  async (seed, { browser, agent }) => {
    const outcome = await rerunRandomSession({ browser, agent }, seed, 5);
    expect(outcome, outcome.summary).toMatchObject({ same: true, alarmed: false });
  },
);

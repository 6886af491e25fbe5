import assert from 'node:assert/strict';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { rerunRandomSession } from '../repro/random-person';

const MOVES = 8;

/** A random person uses real apps. Each rerun ends in the recorded state, or says that it diverged. */
export default async function reruns({ home, seed, sessions, tell }) {
  const [browser, agent] = await Promise.all([openBrowser(home), connectAgent(home)]);
  const outcomes = [];
  try {
    for (let n = 0; n < sessions; n++) {
      const outcome = await rerunRandomSession({ browser, agent }, seed * 1_000 + n, MOVES);
      if (outcomes.push(outcome) % 10 === 0) tell(`${outcomes.length} sessions.`);
      if (!outcome.same || outcome.alarmed)
        tell(
          `Seed ${outcome.seed}, ${outcome.app}, ended ${outcome.same ? 'alike' : 'elsewhere'}: ${outcome.summary}`,
        );
    }
  } finally {
    await Promise.all([browser.close(), agent.close()]);
  }
  const same = outcomes.filter((outcome) => outcome.same);
  const unnoticed = outcomes.filter((outcome) => !outcome.same && outcome.verdict !== 'diverged');
  const falseAlarms = same.filter((outcome) => outcome.alarmed);
  tell(
    `${same.length} of ${sessions} reruns ended in the recorded state, and ${falseAlarms.length} of those said diverged.`,
  );
  tell(`${unnoticed.length} ended elsewhere without saying so.`);
  assert.equal(unnoticed.length, 0);
  assert.ok(same.length - falseAlarms.length >= 0.98 * sessions);
}

import { openReplay, type Replay } from '@peek/headless/replay/open-replay';
import type { Recording } from '@peek/store/recording';
import type { Plan } from '../plan/plan';
import type { Expectation, Result } from './expectation';
import { judgeOn } from './judge-expectation';

/** How each expectation comes out on the recording. Conditions are judged on a replay of its moment. */
export async function recordedResults(
  recording: Recording,
  { expectations, moment, subject }: Plan,
): Promise<Result[]> {
  let replay: Replay | undefined;
  const resultOf = async (expectation: Expectation): Promise<Result> => {
    switch (expectation.kind) {
      case 'absence':
        return { passed: false, actual: subject?.message };
      case 'effect':
        return { passed: false, actual: [] };
      case 'speed':
        return { passed: false, actual: expectation.recordedMs };
      case 'change':
        return { passed: false, actual: expectation.look.value };
      case 'condition':
        replay ??= await openReplay(recording, moment);
        return judgeOn(replay, expectation, expectation.from);
    }
  };
  try {
    const results: Result[] = [];
    for (const expectation of expectations) results.push(await resultOf(expectation));
    return results;
  } finally {
    replay?.close();
  }
}

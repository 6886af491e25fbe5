import type { AxeOutcome } from '@peek/protocol/capture';
import { pageBundle } from '../page-bundle';
import type { PageCapture } from './page-capture';

type AxeApi = typeof import('@peek/injected/bundles/axe');

const SANDBOXED: AxeOutcome = {
  violations: [],
  undecided: [{ rule: 'axe', reason: 'axe-core cannot run in a frame whose sandbox forbids scripts.' }],
};

export async function gatherAxe(capture: PageCapture): Promise<AxeOutcome> {
  const outcomes = await capture.inFrames(async ({ frame, inspection, owner, runsScripts }) => {
    if (!runsScripts) return SANDBOXED;
    const api = await pageBundle<AxeApi>(frame, 'axe');
    const json = await api.evaluate(
      async ({ runAxe }, [page, rules, isTop]) => JSON.stringify(await runAxe(page, rules, isTop)),
      [inspection, capture.options.axeRules, !owner] as const,
    );
    return JSON.parse(json) as AxeOutcome;
  });
  return {
    violations: outcomes.flatMap(({ violations }) => violations),
    undecided: outcomes.flatMap(({ undecided }) => undecided),
  };
}

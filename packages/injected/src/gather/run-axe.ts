import type { AxeOutcome } from '@peek/protocol/capture';
import { clip } from '@peek/protocol/text';
import axe from 'axe-core';
import type { Survey } from './survey';

export interface AxeRules {
  /** Whether the rules that axe-core runs by default do. */
  usual: boolean;
  named: string[];
}

/** Checks of ours stand in for these, and each frame gets a run of its own. */
const REPLACED = ['color-contrast', 'duplicate-id-aria', 'frame-tested'];
/** These speak of a whole page, which a frame or a scope is not. */
const OF_A_PAGE =
  /^(document-title|html-|bypass|region|landmark-one-main|page-has-heading-one|meta-viewport)/;

export async function runAxe(
  survey: Survey,
  { usual, named }: AxeRules,
  isTop: boolean,
): Promise<AxeOutcome> {
  const isPage = isTop && !survey.scope;
  const byDefault = axe
    .getRules()
    .filter(
      ({ enabled, tags, ruleId }) =>
        usual && enabled && !tags.includes('experimental') && !REPLACED.includes(ruleId),
    )
    .map(({ ruleId }) => ruleId);
  const rules = [...new Set([...byDefault, ...named])].filter((rule) => isPage || !OF_A_PAGE.test(rule));
  if (rules.length === 0 || survey.scope?.length === 0) return { violations: [], undecided: [] };

  const { violations, incomplete } = await axe.run(
    survey.scope ? { include: survey.scope } : { exclude: survey.toolbars },
    {
      runOnly: rules,
      reporter: 'v2',
      resultTypes: ['violations'],
      elementRef: true,
      selectors: false,
      iframes: false,
      preload: false,
    },
  );
  return {
    violations: violations.map(({ id, impact, help, description, tags, nodes }) => ({
      rule: id,
      impact: impact ?? 'minor',
      help,
      description,
      tags,
      nodes: nodes.flatMap((node) =>
        node.element ? { element: survey.capture(node.element), why: whyOf(node) } : [],
      ),
    })),
    undecided: incomplete.map(({ id, nodes: [node] }) => ({
      rule: id,
      reason: `axe-core could not decide: ${node ? whyOf(node) : 'it failed'}`,
    })),
  };
}

/** Where any one of several things would do, axe-core lists them all, the usual one first. */
function whyOf({ any, all, none }: axe.NodeResult): string {
  return clip([...all, ...none, ...any.slice(0, 1)].map(({ message }) => message).join('; '), 160);
}

import { CATEGORIES } from '@peek/protocol/finding';
import { expect, test } from 'vitest';
import { CHECKS } from './checks';

const INTRODUCTION = `# Checks

<!-- Generated from packages/checks by \`pnpm docs:generate\`. -->

\`run_checks\` and \`peek check\` take these ids and categories, and the ids of axe-core's rules. With none,
every check runs but those marked "on request". [How checks work](checking.md) covers findings, what is
skipped and how pixels are judged.
`;

function section(category) {
  const rows = CHECKS.filter((check) => check.category === category).map(
    ({ id, finds, source, alsoIn, onRequest }) => {
      const notes = [alsoIn && `Also in \`${alsoIn}\`.`, onRequest && 'On request.'].filter(Boolean);
      return `| \`${id}\` | ${[finds, ...notes].join(' ')} | ${source} |`;
    },
  );
  return [`## ${category}`, '', '| Id | Finds | Source |', '|---|---|---|', ...rows, ''].join('\n');
}

test('docs/checks.md lists the checks as they are', async () => {
  await expect([INTRODUCTION, ...CATEGORIES.map(section)].join('\n')).toMatchFileSnapshot(
    '../../../docs/checks.md',
  );
});

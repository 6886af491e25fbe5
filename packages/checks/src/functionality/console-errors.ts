import { clip } from '@peek/protocol/text';
import { defineCheck } from '../check';

const KINDS = { console: 'Logged error', uncaught: 'Uncaught error', rejection: 'Unhandled rejection' };

export const consoleErrors = defineCheck({
  id: 'console-errors',
  category: 'functionality',
  finds: 'Errors thrown or logged between the load of the page and the moment checked.',
  fix: 'Call get_user_action_before_error with evidence.errorId for its source line and cause.',
  source: "The page's console",
  needs: ['consoleErrors'],
  wholePage: true,
  judge: ({ consoleErrors: errors }) =>
    errors.map(({ latest: { id, ts, source, message }, count }) => ({
      severity: 'error',
      message: `${KINDS[source]}: ${clip(message, 200)}`,
      evidence: { errorId: id },
      count,
      ts,
      weight: source === 'console' ? 0 : 1,
    })),
});

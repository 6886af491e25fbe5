import { derivePlan } from '@peek/analysis/steps/derive-plan';
import type { RunTerms } from '@peek/analysis/steps/obstacles';
import { type Plan, type RecordedReply, secretsOf } from '@peek/analysis/steps/plan';
import { recordedReplies } from '@peek/analysis/steps/recorded-replies';
import { PeekError } from '@peek/protocol/errors';
import { isLoopback, webOrigin } from '@peek/protocol/origins';
import { readPolicy } from '@peek/store/read-policy';
import type { Recording } from '@peek/store/recording';
import type { Call } from './call';
import { type Login, loginOf } from './login';
import type { RunArgs } from './run-args';

export interface PlannedRun {
  recording: Recording;
  plan: Plan;
  terms: RunTerms;
  login: Login;
  local: boolean;
  /** Present with the recorded network. */
  replies?: RecordedReply[];
}

/** What a generated test and a rerun both start from. */
export async function planRun(args: RunArgs, call: Call): Promise<PlannedRun> {
  const { policy, fault } = readPolicy();
  if (!policy) throw new PeekError('invalid_policy', fault, 'Ask the user to correct or remove policy.json.');
  const recording = await call.recording(args);
  const login = await loginOf(args, call);
  const baseUrl = args.baseUrl ?? webOrigin(login.baseUrl);
  const plan = derivePlan(recording, { ...args, baseUrl, destructiveTerms: policy.destructiveTerms });
  call.covers(recording, plan);
  const local = plan.steps.every(({ action }) => action[0] !== 'goto' || isLoopback(action[1]));
  const network = args.network ?? (local ? 'live' : 'recorded');
  return {
    recording,
    plan,
    login,
    local,
    terms: { network, allowDestructive: args.allowDestructive, secrets: secretValues(plan, args.secrets) },
    replies: network === 'recorded' ? recordedReplies(recording, plan) : undefined,
  };
}

/** `password`, `Password` and `PEEK_SECRET_PASSWORD` all name the same one. */
function secretValues(plan: Plan, given: Record<string, string> = {}): RunTerms['secrets'] {
  const bare = (name: string) => name.toUpperCase().replace(/^PEEK_SECRET_|[^A-Z\d]/g, '');
  const values = new Map(Object.entries(given).map(([name, value]) => [bare(name), value]));
  return Object.fromEntries(
    secretsOf(plan).map((name) => [name, values.get(bare(name)) ?? process.env[name]]),
  );
}

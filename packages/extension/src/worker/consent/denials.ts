import { PeekError } from '@peek/protocol/errors';
import type { Verdict } from '@peek/protocol/gate';
import { LEVEL_LABELS } from '@peek/protocol/sites';

const DENIALS = {
  user_denied: ['The user denied it.', 'Do not try it another way. Ask the user what they want instead.'],
  prompt_unanswered: [
    'The user did not answer the prompt in time.',
    "Ask the user to open peek's side panel, then call again.",
  ],
  stopped: ['The user pressed Stop.', 'Do not go on. Ask the user what they want.'],
  paused: [
    'The user has paused recording on this site.',
    "Ask the user to press Resume in peek's side panel.",
  ],
  level_changed: ["The user changed the site's level.", 'Ask the user whether to go on.'],
  invalid_token: [
    'That confirmToken is used, has expired, or is for another agent, session or list of actions.',
    'Call request_authorization again, and pass execute_action the same actions. Or leave confirmToken out.',
  ],
  target_unstable: [
    'The target changed each time after the user had approved it.',
    'Wait until the page is at rest, or name a smaller element.',
  ],
  origin_changed: [
    "The tab has left this session's origin.",
    'A session is one tab on one origin. If the new site is on, list_recent_sessions has its session.',
  ],
  loan_ended: [
    'The borrowed login has ended: the user pressed Stop or turned its site off, or the browser restarted.',
    'Close its sessions. Borrow the login again only if the user wants that.',
  ],
} as const;

export function denial(code: keyof typeof DENIALS): PeekError {
  const [message, next] = DENIALS[code];
  return denied(code, message, next);
}

/** What the agent is told of the gate's refusal. */
export function refusalOf(verdict: Extract<Verdict, { kind: 'deny' }>, policyFault = ''): PeekError {
  const { refusal, origin, level = 0, needs = 3 } = verdict;
  switch (refusal) {
    case 'policy_unreadable':
      return denied(
        refusal,
        `${policyFault}.`,
        'No action runs until the user mends or removes policy.json.',
      );
    case 'origin_blocked':
      return denied(
        refusal,
        `policy.json blocks ${origin}.`,
        'Only the user can change that, in policy.json.',
      );
    case 'paused':
      return denied(refusal, `The user has paused recording on ${origin}.`, DENIALS.paused[1]);
    case 'unsupported_url':
      return denied(
        refusal,
        'A tab navigates to http and https URLs only.',
        'Give a path, or a URL that starts with http:// or https://.',
      );
    case 'unsupported_action':
      return denied(
        refusal,
        "upload, download and evaluate are never done in the user's tab, or with its login.",
        'Use a headless session with a login of its own, or hand the step over with ask_user.',
      );
    case 'level_too_low':
      return denied(
        refusal,
        `${origin} is at level ${level}, "${LEVEL_LABELS[level]}", and this needs level ${needs}.`,
        `Only the user can raise it: ask them to choose "${LEVEL_LABELS[needs]}" in peek's side panel. Or work in a headless session, with open_session.`,
      );
  }
}

function denied(code: string, message: string, next: string): PeekError {
  return new PeekError(code, message, next, { status: 'denied' });
}

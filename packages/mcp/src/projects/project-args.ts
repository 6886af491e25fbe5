import { MAX_ACTIONS } from '@peek/protocol/action';
import { z } from 'zod';

const text = z.string().optional();

const cookie = z.looseObject({ name: z.string(), value: z.string() });

const auth = z.strictObject({
  type: z.enum(['form', 'basic', 'cookies', 'window', 'tab', 'copy', 'none']),
  username: text,
  password: text,
  loginUrl: text,
  usernameSelector: text,
  passwordSelector: text,
  submitSelector: text,
  cookies: z.array(cookie).max(200).optional(),
  from: text,
});

export type Auth = z.output<typeof auth>;

/** The actions are checked when they are saved: their schema would cost every conversation a second time. */
const flow = z.strictObject({
  name: z.string(),
  actions: z.array(z.looseObject({})).min(1).max(MAX_ACTIONS).optional().describe('As in execute_action'),
});

/** A second slash would name another host. */
export const resetSchema = z.strictObject({
  method: z
    .string()
    .regex(/^[a-zA-Z]+$/)
    .toUpperCase(),
  path: z.string().regex(/^\/(?![/\\])\S*$/, 'must be a path that starts with one slash'),
});

export const projectArgs = {
  operation: z.enum([
    'create',
    'list',
    'read',
    'update',
    'delete',
    'login',
    'save_login',
    'save_flow',
    'list_flows',
    'delete_flow',
  ]),
  name: text.describe("The project's"),
  baseUrl: text,
  auth: z
    .preprocess(respellAuth, auth)
    .optional()
    .describe(
      "For create or login. window: the user logs in by hand, then save_login. tab: borrow the user's login; from is the tab's sessionId. copy: from is a project",
    ),
  reset: resetSchema
    .optional()
    .describe('For create or update: puts the data back before each rerun and test'),
  flow: z.preprocess(respellFlow, flow).optional(),
  sessionId: text.describe('save_login: a logged-in headless session'),
};

export type ProjectArgs = z.output<z.ZodObject<typeof projectArgs>>;

/** Whatever has one clear meaning is accepted. */
function respellAuth(given: unknown): unknown {
  if (typeof given === 'string') return { type: given };
  if (typeof given !== 'object' || given === null) return given;
  const { email, user, url, project, sessionId, ...rest } = given as Record<string, unknown>;
  return { username: email ?? user, loginUrl: url, from: project ?? sessionId, ...rest };
}

function respellFlow(given: unknown): unknown {
  if (typeof given === 'string') return { name: given };
  if (typeof given !== 'object' || given === null) return given;
  const { steps, ...rest } = given as Record<string, unknown>;
  return { actions: steps, ...rest };
}

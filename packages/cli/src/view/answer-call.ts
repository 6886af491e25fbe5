import { flushTabs } from '@peek/host/flush';
import { PeekError } from '@peek/protocol/errors';
import { type ArgsOf, type CallName, PANES } from '@peek/protocol/viewer-calls';
import { type Db, openDb } from '@peek/store/db';
import { listSessions, openRecording } from '@peek/store/sessions';
import { z } from 'zod';
import { ANSWERS, type SessionCall } from './answers';

const [text, number] = [z.string(), z.number()];
const ofSession = z.object({ session: text });

const ARGS: { [Name in CallName]: z.ZodType<ArgsOf<Name>> } = {
  sessions: z.object({ query: text, withErrors: z.boolean(), limit: z.int().positive() }),
  overview: ofSession,
  events: ofSession.extend({ load: number, to: number }),
  asset: ofSession.extend({ url: text, ts: number }),
  lines: ofSession.extend({ pane: z.enum(PANES), ts: number, problemsOnly: z.boolean(), text }),
  problem: ofSession.extend({ id: text }),
  request: ofSession.extend({ id: text }),
  test: ofSession.extend({ id: text.optional() }),
};

export function isCallName(name: string): name is CallName {
  return Object.hasOwn(ARGS, name);
}

/** The store is opened for each call, since it may not exist yet when the viewer starts. */
export async function answerCall(name: CallName, json: string): Promise<unknown> {
  const db = openDb({ readonly: true });
  try {
    if (name !== 'sessions') return await answerOfSession(db, name, json);
    return listSessions(db, { ...argsOf(name, json), asOwner: true });
  } finally {
    db.close();
  }
}

async function answerOfSession<Name extends SessionCall>(db: Db, name: Name, json: string): Promise<unknown> {
  const args = argsOf(name, json);
  const open = () => openRecording(db, args.session, { asOwner: true });
  if (name === 'overview' && open().info.live) await flushTabs(db, open().info);
  const recording = open();
  return recording.consistently(() => ANSWERS[name](recording, args));
}

function argsOf<Name extends CallName>(name: Name, json: string): ArgsOf<Name> {
  try {
    return ARGS[name].parse(JSON.parse(json));
  } catch {
    throw new PeekError('invalid_argument', `These are not the arguments of "${name}".`, 'Reload the page.');
  }
}

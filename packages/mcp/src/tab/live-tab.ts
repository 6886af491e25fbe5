import { askExtension } from '@peek/host/ask-extension';
import { appendAudit } from '@peek/host/audit/append';
import type { AuditRecord } from '@peek/protocol/audit';
import { auditDraft } from '@peek/protocol/audit-draft';
import { PeekError } from '@peek/protocol/errors';
import type { CallParams, CallResult, CallType } from '@peek/protocol/extension-calls';
import type { SessionInfo } from '@peek/protocol/rows';
import type { Asker } from '@peek/protocol/tab-calls';
import { runningHosts } from '@peek/store/hosts';
import type { Recording } from '@peek/store/recording';
import { openRecording } from '@peek/store/sessions';
import type { Call } from '../call';
import { wordLookup } from './word-lookup';

/** The user's tab that a session names, and the way to its browser. */
export interface LiveTab {
  /** Flushed when the tab was opened. */
  recording: Recording;
  socket: string;
  asker: Asker;
  ask<T extends CallType>(type: T, params: CallParams<T>, signal?: AbortSignal): Promise<CallResult<T>>;
}

interface Attempt {
  event: AuditRecord['event'];
  actions: Parameters<typeof auditDraft>[3];
}

/** Leaves time to reply before the call's own limit. */
const RESERVE_MS = 8_000;

/** An attempt that cannot reach the extension, which logs all others, is logged here. */
export async function liveTab(
  { sessionId, reason = '' }: { sessionId: string; reason?: string },
  { event, actions }: Attempt,
  call: Call,
): Promise<LiveTab> {
  const db = call.services.db();
  const { info } = openRecording(db, sessionId, { asOwner: true });
  const asker = { sessionId: info.id, client: call.client, reason, deadline: call.deadline - RESERVE_MS };
  try {
    const recording = await call.recording({ sessionId: info.id, from: Date.now() });
    const socket = runningHosts(db).find(({ profile }) => profile === info.profile)?.socket;
    if (!recording.info.live || !socket) throw notLive(info);
    const ask: LiveTab['ask'] = (type, params, signal = call.signal) =>
      askExtension(socket, type, params, {
        signal,
        timeoutMs: call.deadline - RESERVE_MS / 4 - Date.now(),
      }).catch((error: unknown) => {
        throw wordLookup(error, recording);
      });
    return { recording, socket, asker, ask };
  } catch (error) {
    if (!(error instanceof PeekError) || info.source !== 'tab') throw error;
    const draft = auditDraft(event, asker, info.origin, actions);
    appendAudit({ ...draft, decision: 'denied', basis: error.code, outcome: 'not run' });
    if (error.code === 'origin_off') error.details.status = 'denied';
    throw error;
  }
}

function notLive({ source }: SessionInfo): PeekError {
  return new PeekError(
    'session_ended',
    source === 'tab'
      ? 'This session has ended: its tab or its browser is closed.'
      : 'This session is an import, which has no tab.',
    'Take a live session from list_recent_sessions, or use open_session.',
  );
}

import { PeekError } from '@peek/protocol/errors';

export interface SessionLimits {
  maxSessions: number;
  idleSeconds: number;
}

/** Node's timers overflow past 24 days, and then fire at once. */
const MAX_IDLE_SECONDS = 2_000_000;

export function sessionLimits(): SessionLimits {
  return {
    maxSessions: Math.ceil(setting('PEEK_MAX_SESSIONS', 20)),
    idleSeconds: Math.min(setting('PEEK_SESSION_IDLE_SECONDS', 1_800), MAX_IDLE_SECONDS),
  };
}

export function setting(name: string, fallback: number): number {
  const value = Number(process.env[name]?.trim() || fallback);
  if (value > 0) return value;
  throw new PeekError(
    'invalid_setting',
    `${name} is "${process.env[name]}", which is not a positive number.`,
    `Correct it where the server's settings are, or unset it to get ${fallback}.`,
  );
}

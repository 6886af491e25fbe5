export interface LoggedCall {
  ts: number;
  tool: string;
  client: string;
  reason?: string;
  /** `ok`, or the failure's code. */
  outcome: string;
  summary: string;
  durationMs: number;
  /** What each action of an execute_action call did. */
  results?: unknown;
}

/** What was asked of a session, and why. Arguments are left out, since they can hold secrets. */
export class CallLog {
  private readonly calls: LoggedCall[] = [];

  append(call: LoggedCall): void {
    this.calls.push(Object.freeze({ ...call }));
  }

  read(): LoggedCall[] {
    return [...this.calls];
  }
}

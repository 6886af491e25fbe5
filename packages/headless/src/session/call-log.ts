const MAX_PICTURES = 20;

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
  /** The screenshots and crops of its reply. Only the latest are kept. */
  pictures?: Buffer[];
}

/** What was asked of a session, and why. Arguments are left out, since they can hold secrets. */
export class CallLog {
  private readonly calls: LoggedCall[] = [];
  private pictures: { call: LoggedCall; data: Buffer }[] = [];

  append({ pictures = [], ...fields }: LoggedCall): void {
    const call = Object.freeze(fields);
    this.calls.push(call);
    this.pictures = [...this.pictures, ...pictures.map((data) => ({ call, data }))].slice(-MAX_PICTURES);
  }

  dropPictures(): void {
    this.pictures = [];
  }

  read(): LoggedCall[] {
    return this.calls.map((call) => ({
      ...call,
      pictures: this.pictures.filter((picture) => picture.call === call).map(({ data }) => data),
    }));
  }
}

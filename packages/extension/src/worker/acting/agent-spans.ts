import type { Entry } from '@peek/protocol/entries';

const MAX_KEPT = 200;

/** When an agent had a tab's input. The page cannot be trusted to say whose an action was. */
export class AgentSpans {
  private spans: { tabId: number; client: string; from: number; to: number }[] = [];

  begin(tabId: number, client: string): void {
    this.end(tabId);
    this.spans = [...this.spans.slice(-MAX_KEPT), { tabId, client, from: Date.now(), to: Infinity }];
  }

  end(tabId: number): void {
    for (const span of this.spans) if (span.tabId === tabId) span.to = Math.min(span.to, Date.now());
  }

  /** Gives the actions among a tab's entries their agent, and says that its navigations were not the person's. */
  mark(tabId: number, entries: Entry[]): void {
    const agentAt = (ts: number): string | undefined =>
      this.spans
        .findLast((span) => span.tabId === tabId && span.from <= ts && ts <= span.to)
        ?.client.slice(0, 100);
    for (const entry of entries) {
      if (entry.kind === 'action') entry.agent = agentAt(entry.ts);
      else if ((entry.kind === 'load' || entry.kind === 'route') && agentAt(entry.ts))
        entry.unprompted = true;
    }
  }
}

import { type Granted, gate, type Verdict } from '@peek/protocol/gate';
import { isLoopback } from '@peek/protocol/origins';
import type { PolicyState } from '@peek/protocol/policy';
import type { Asker } from '@peek/protocol/tab-calls';
import type { Allowance, Answer, Prompt } from '../../panel/consent/messages';
import { markElements } from '../acting/mark-elements';
import { askHost } from '../ask-host';
import type { HostLink } from '../host-link';
import type { SiteSettings } from '../site-settings';
import type { Place } from '../tab-session';
import type { TypedMemory } from '../typed/typed-memory';
import { Audit } from './audit';
import { denial, refusalOf } from './denials';
import { Grants } from './grants';
import { Prompts } from './prompts';
import { type Approval, approvalOf, approvedTerms, type Subject } from './subject';
import { Tokens } from './tokens';

const MAX_ASKS = 3;

export type Passed = Exclude<Verdict, { kind: 'deny' }>;

/** Who asks, about which tab. The signal aborts when they hang up, or the user stops them. */
export interface Petition extends Asker {
  place: Place;
  signal: AbortSignal;
  /** The actions are those of a headless session on a lent login. */
  onLoan?: boolean;
}

export interface Permit<Looked extends Subject> {
  subject: Looked;
  basis: string;
  policy: PolicyState;
  approval: Approval | undefined;
}

/** Puts what agents ask through the gate, and to the user where the gate says so. */
export class Consent {
  readonly grants = new Grants();
  readonly prompts = new Prompts();
  readonly tokens = new Tokens();
  /** Where each lent login came from. */
  readonly loans = new Map<string, Place>();
  readonly audit: Audit;

  constructor(
    private readonly settings: SiteSettings,
    private readonly host: HostLink,
    typed: TypedMemory,
  ) {
    this.audit = new Audit(host, typed);
  }

  get granted(): Granted {
    this.grants.watchClock();
    return {
      sites: this.settings.sites,
      tabGrants: this.grants.tabGrants,
      allowances: this.grants.allowances,
    };
  }

  /** `policy.json` as it is now. */
  async policy(): Promise<PolicyState> {
    return (await askHost(this.host, { type: 'policy' })) as PolicyState;
  }

  /** Throws what the gate denies. */
  judge(request: Subject['request'], policy: PolicyState, approved?: string[]): Passed {
    const verdict = gate({ ...request, approved }, this.granted, policy, Date.now());
    if (verdict.kind === 'deny') throw refusalOf(verdict, policy.fault);
    return verdict;
  }

  /** Throws unless the tab's own site allows this type of thing at all. Until then its page is not touched. */
  async admit({ tabId, origin }: Place, type: Subject['request']['type']): Promise<void> {
    this.judge({ type, tabId, origin, frameOrigin: origin, texts: [], url: origin }, await this.policy());
  }

  /** Resolves once the gate allows what `look` sees. After each answer it looks again, and a change asks again. */
  async permit<Looked extends Subject>(
    petition: Petition,
    look: () => Promise<Looked>,
    token?: Approval,
  ): Promise<Permit<Looked>> {
    let approval = token;
    let approvedBy = 'confirmToken';
    for (let asks = 0; ; asks++) {
      const subject = await look();
      const policy = await this.policy();
      petition.signal.throwIfAborted();
      const approved = approvedTerms(approval, subject);
      const verdict = this.judge(subject.request, policy, approved);
      if (verdict.kind === 'allow') {
        const basis = verdict.basis === 'approval' ? approvedBy : verdict.basis;
        return { subject, basis, policy, approval: approved && approval };
      }
      if (asks === MAX_ASKS) throw denial('target_unstable');
      approvedBy = await this.ask(petition, [{ subject, verdict }], approval !== undefined);
      approval = approvalOf(subject, verdict.term);
    }
  }

  /** One prompt for several things. Resolves with the user's answer, in words. */
  async ask(
    petition: Petition,
    asked: { subject: Subject; verdict: Passed }[],
    changed = false,
  ): Promise<string> {
    const steps = asked.map(({ subject: { step, request }, verdict }) => ({
      ...step,
      frameOrigin: request.frameOrigin === request.origin ? undefined : request.frameOrigin,
      ...(verdict.kind === 'ask' && { concern: verdict.concern, term: verdict.term }),
    }));
    const kind = steps.some(({ concern }) => concern === 'login') ? 'login' : 'actions';
    const always = this.allowancesFor(asked);
    const answer = await this.prompt(
      petition,
      { kind, steps, changed, always },
      asked.map(({ subject }) => subject),
    );
    if (answer !== 'always' || always.length === 0) return 'user: allow once';
    // Stop, or a lower level, can come between the answer and here.
    petition.signal.throwIfAborted();
    await Promise.all(always.map((allowance) => this.grants.allow(allowance)));
    return 'user: always for this site';
  }

  /** Shows a prompt in the panel, with its subjects outlined in the page. */
  async prompt(
    { client, reason, place, deadline, signal, onLoan }: Petition,
    question: Pick<Prompt, 'kind' | 'steps' | 'changed' | 'always'>,
    subjects: Subject[],
  ): Promise<Answer> {
    const unmark = await markElements(subjects.flatMap(({ shown }) => shown ?? []));
    try {
      return await this.prompts.ask({ ...question, ...place, client, reason, onLoan }, deadline, signal);
    } finally {
      await unmark();
    }
  }

  /** What would spare the user this prompt from now on. Nothing would, if any part of it asks every time. */
  private allowancesFor(asked: { subject: Subject; verdict: Passed }[]): Allowance[] {
    const { type, origin } = asked[0]?.subject.request ?? {};
    if (type === 'rerun_login' && origin && isLoopback(origin)) return [{ origin, action: type }];
    if (asked.some(({ verdict }) => verdict.kind === 'ask' && verdict.concern !== 'level')) return [];
    return asked.flatMap(({ subject: { request }, verdict }) =>
      [request.origin, request.frameOrigin]
        .filter((origin) => verdict.kind === 'ask' && this.settings.of(origin).level === 3)
        .map((origin) => ({ origin, action: request.type })),
    );
  }
}

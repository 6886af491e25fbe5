import { useLayoutEffect } from 'preact/hooks';
import type { Answer, Prompt } from './messages';
import { Step } from './prompt-step';
import type { Consent } from './use-consent';
import { useNow } from './use-now';

const KINDS: Record<Prompt['kind'], { wants: string; answers: Partial<Record<Answer, string>> }> = {
  actions: {
    wants: 'wants to act',
    answers: { once: 'Allow once', always: 'Always for this site', deny: 'Deny' },
  },
  login: {
    wants: 'wants to borrow your login',
    answers: { once: 'Allow once', always: 'Always for this site', deny: 'Deny' },
  },
  task: { wants: 'needs you to do a step', answers: { once: 'Done', deny: 'Deny' } },
};

/** The oldest question that awaits the user, whichever tab it is about. */
export function Prompts({ consent: { state, send } }: { consent: Consent }) {
  const [prompt, ...later] = state?.prompts ?? [];
  if (!prompt) return null;
  const answer = (given: Answer): void => send({ type: 'answer', id: prompt.id, answer: given });
  return <Banner key={prompt.id} prompt={prompt} later={later.length} answer={answer} />;
}

function Banner({ prompt, later, answer }: { prompt: Prompt; later: number; answer(given: Answer): void }) {
  const { kind, client, reason, origin, tabId, steps, changed, onLoan, always = [], until } = prompt;
  const secondsLeft = Math.max(0, Math.ceil((until - useNow()) / 1_000));
  const answers = Object.entries(KINDS[kind].answers).filter(
    ([given]) => given !== 'always' || always.length > 0,
  );
  const remembered = new Set(
    always.map((each) => `${each.action}${each.origin === origin ? '' : ` on ${each.origin}`}`),
  );
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const showTab = async (): Promise<void> => {
    const tab = await chrome.tabs.update(tabId, { active: true });
    if (tab) await chrome.windows.update(tab.windowId, { focused: true });
  };

  return (
    <section class="prompt" aria-labelledby="prompt-title">
      <div role="alert">
        <h2 id="prompt-title">
          {client} {KINDS[kind].wants} on {origin}
        </h2>
        <p class="hint">{reason ? `Its reason: ${reason}` : 'It gave no reason.'}</p>
        {changed && <p class="warning">The target is not the one that you approved.</p>}
        {onLoan && <p class="hint">In its own browser, with the login that you lent.</p>}
        {kind === 'login' && (
          <p>
            Its own browser gets this site's cookies and storage, and sees what you can see there. They stay
            in memory. It can repeat what you did here, and this site's level decides any other action.
          </p>
        )}
        {kind === 'task' && <p class="value">{steps[0]?.value}</p>}
        {kind === 'actions' && (
          <ol class={steps.length > 1 ? 'several' : ''}>
            {steps.map((step, at) => (
              <Step key={at} step={step} />
            ))}
          </ol>
        )}
      </div>
      <div class="answers">
        {answers.map(([given, label]) => (
          <button key={given} type="button" class={given} onClick={() => answer(given as Answer)}>
            {label}
          </button>
        ))}
      </div>
      {remembered.size > 0 && (
        <p class="hint">
          Always covers every{' '}
          {kind === 'login' ? 'rerun of your own steps' : `ordinary ${[...remembered].join(', ')}`}, until you
          press Stop.
        </p>
      )}
      <p class="hint">
        {secondsLeft} s to answer.{later > 0 && ` ${later} more waiting.`}{' '}
        {!onLoan && (
          <button type="button" class="link" onClick={showTab}>
            Show the tab
          </button>
        )}
      </p>
    </section>
  );
}

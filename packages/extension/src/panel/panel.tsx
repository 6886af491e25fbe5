import { AgentControl } from './consent/agent-control';
import { Prompts } from './consent/prompts';
import { useConsent } from './consent/use-consent';
import { HostProblem, HostStatus } from './host-status';
import { SessionCounts } from './session-counts';
import { SiteControls } from './site-controls';
import { useWorker } from './use-worker';

export function Panel() {
  const { state, setSite } = useWorker();
  const consent = useConsent();
  if (!state) return null;
  const { host, tab } = state;
  return (
    <>
      <header>
        <h1>peek</h1>
        <HostStatus host={host} />
      </header>
      <main>
        <Prompts consent={consent} />
        <AgentControl consent={consent} />
        <HostProblem host={host} />
        {tab ? (
          <SiteControls tab={tab} setSite={setSite} consent={consent} />
        ) : (
          <section>
            <h2>Nothing to record here</h2>
            <p class="hint">peek records http and https pages. Open your app in this tab.</p>
          </section>
        )}
        {tab?.session && <SessionCounts session={tab.session} />}
      </main>
      <footer class="hint">Recordings stay on this machine.</footer>
    </>
  );
}

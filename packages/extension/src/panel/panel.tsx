import { AgentControl } from './consent/agent-control';
import { Prompts } from './consent/prompts';
import { useConsent } from './consent/use-consent';
import { HostProblem, HostStatus } from './host-status';
import { SessionCard } from './session-card';
import { SiteControls } from './site-controls';
import { SiteList } from './site-list';
import { PolicyFault, Storage } from './storage';
import { usePanel } from './use-panel';

export function Panel() {
  const { state, overview, setSite, refreshOverview } = usePanel();
  const consent = useConsent();
  if (!state) return null;
  const { host, tab, sites } = state;
  const connected = host.version !== undefined;
  return (
    <>
      <header>
        <h1>
          <img src="/icons/48.png" alt="" width="24" height="24" />
          peek
        </h1>
        <HostStatus host={host} />
      </header>
      <main>
        <AgentControl consent={consent} />
        <Prompts consent={consent} />
        <HostProblem host={host} />
        <PolicyFault fault={connected ? overview?.policyFault : undefined} />
        {tab ? (
          <SiteControls key={`${tab.id} ${tab.origin}`} tab={tab} setSite={setSite} consent={consent} />
        ) : (
          <section>
            <h2>Nothing to record here</h2>
            <p class="hint">peek records http and https pages. Open your app in this tab.</p>
          </section>
        )}
        <SessionCard
          key="session"
          tab={tab && tab.site.level > 0 && !tab.blocked ? tab : undefined}
          feed={overview?.feed ?? []}
          setSite={setSite}
        />
        <SiteList sites={sites} setSite={setSite} consent={consent} />
        {overview && (
          <Storage
            key={tab?.origin}
            overview={overview}
            origin={tab?.origin}
            connected={connected}
            onDeleted={refreshOverview}
          />
        )}
      </main>
      <footer class="hint">Recordings stay on this machine.</footer>
    </>
  );
}

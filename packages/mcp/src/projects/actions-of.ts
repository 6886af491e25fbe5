import { pageUrl } from '@peek/headless/session/page-url';
import type { Action } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { findSession } from '@peek/store/sessions';
import type { Call } from '../call';
import { flowNames, hasFlow, type Project, projectNames, readFlow, readProject } from './project-files';

interface Asked {
  sessionId: string;
  flow?: string;
  actions?: Action[];
}

/** What `execute_action` is to do: a saved flow's actions, then those that were given. */
export function actionsOf({ sessionId, flow, actions }: Asked, call: Call): Action[] {
  if (flow === undefined) {
    if (actions) return actions;
    throw new PeekError('invalid_argument', 'There is nothing to do.', 'Give actions, a flow, or both.');
  }
  const session = call.services.headless.find(sessionId);
  const origin = session ? webOrigin(session.page.url()) : findSession(call.services.db(), sessionId)?.origin;
  const own = session && call.services.logins.inUse.get(session.context)?.project;
  const [name = '', named] = flow.split('/').reverse();
  const project = named === undefined ? ownerOf(name, own, origin) : readProject(named);
  const steps = readFlow(project.name, name).actions.map((action) =>
    action.type === 'navigate' ? { ...action, value: pageUrl(action.value ?? '', project.baseUrl) } : action,
  );
  // A flow may hold a password, which is not for whatever site the session happens to show.
  if (steps[0]?.type !== 'navigate' && origin !== webOrigin(project.baseUrl))
    throw new PeekError(
      'wrong_origin',
      `The flow is for ${project.baseUrl}, and the session shows another site.`,
      "Navigate to the project's site first, or save the flow with a navigate as its first action.",
    );
  return [...steps, ...(actions ?? [])];
}

/** The session's own project, or else the only one that has such a flow for the site shown, or at all. */
function ownerOf(flow: string, own: Project | undefined, origin: string | undefined): Project {
  if (own && hasFlow(own.name, flow)) return own;
  const owners = projectNames()
    .filter((name) => hasFlow(name, flow))
    .map(readProject);
  const here = owners.filter(({ baseUrl }) => webOrigin(baseUrl) === origin);
  const [owner, rival] = here.length > 0 ? here : owners;
  if (owner && !rival) return owner;
  const flows = projectNames().flatMap((name) => flowNames(name).map((each) => `${name}/${each}`));
  throw new PeekError(
    owner ? 'ambiguous_flow' : 'unknown_flow',
    `${owner ? 'Several projects have a' : 'No project has a'} flow "${flow}".`,
    "Give one of flows, or save it with manage_project's save_flow.",
    { flows },
  );
}

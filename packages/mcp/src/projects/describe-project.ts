import type { Action } from '@peek/protocol/action';
import { MASK } from '@peek/protocol/redact/mask';
import { redactText } from '@peek/protocol/redact/text';
import { redactUrl } from '@peek/protocol/redact/url';
import { flowNames, type Project, readFlow, readLogin } from './project-files';

/** A project as replies give it: which kind of login it has, and nothing that would log anybody in. */
export function describeProject(project: Project) {
  const login = readLogin(project);
  const auth = {
    type: login?.type ?? 'none',
    loginUrl: login?.type === 'form' && login.loginUrl ? redactUrl(login.loginUrl) : undefined,
    cookies: login && 'state' in login ? login.state.storageState.cookies.map(({ name }) => name) : undefined,
  };
  return {
    name: project.name,
    baseUrl: redactUrl(project.baseUrl),
    auth,
    reset: project.reset,
    flows: flowNames(project.name),
  };
}

export function describeFlows({ name: project }: Project) {
  return flowNames(project).map((file) => {
    const { name, actions } = readFlow(project, file);
    return { name, actions: actions.map(describeAction) };
  });
}

/** Only the page knows whether a field is for a password, so nothing that is typed is shown. */
function describeAction({ value, fields, ...action }: Action) {
  const typed = ['fill', 'type', 'evaluate'].includes(action.type);
  return {
    ...action,
    value: value && (typed ? MASK : redactText(value)),
    fields: fields && Object.fromEntries(Object.keys(fields).map((name) => [name, MASK])),
  };
}

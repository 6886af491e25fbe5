import { pageUrl } from '@peek/headless/session/page-url';
import { actionSchema } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { plural } from '@peek/protocol/text';
import { z } from 'zod';
import type { Call } from '../call';
import type { Reply } from '../tool';
import { describeFlows, describeProject } from './describe-project';
import { loginFrom } from './login-from';
import type { ProjectArgs } from './project-args';
import * as files from './project-files';
import { requireFields } from './require-fields';
import { saveLogin, setLogin } from './set-login';

type Args = Omit<ProjectArgs, 'operation'> & { name: string };

interface Operation {
  takes: string;
  run(args: Args, call: Call): Reply | Promise<Reply>;
}

const OPERATIONS: Record<ProjectArgs['operation'], Operation> = {
  create: { takes: 'name! baseUrl! auth reset', run: create },
  list: {
    takes: '',
    run() {
      const projects = files.projectNames().map((name) => {
        try {
          return describeProject(files.readProject(name));
        } catch (error) {
          if (error instanceof PeekError) return { name, fault: error.message };
          throw error;
        }
      });
      return { summary: `${plural(projects.length, 'project')}.`, projects };
    },
  },
  read: {
    takes: 'name!',
    run({ name }) {
      const project = files.readProject(name);
      const shown = describeProject(project);
      const summary = `Its login is of type ${shown.auth.type}, and it has ${plural(shown.flows.length, 'flow')}.`;
      return { summary, ...shown, flows: describeFlows(project) };
    },
  },
  update: {
    takes: 'name! reset',
    run({ name, reset }) {
      const project = { ...files.readProject(name), reset };
      files.writeProject(project);
      const summary = reset ? 'Live reruns and tests now send its reset first.' : 'It has no reset now.';
      return { summary, ...describeProject(project) };
    },
  },
  delete: {
    takes: 'name!',
    run({ name }, call) {
      files.deleteProject(name);
      call.services.logins.loans.delete(files.projectPath(name));
      return { summary: `Deleted the project "${name}", with its login and flows.` };
    },
  },
  login: {
    takes: 'name! auth',
    run: ({ name, auth }, call) => changing(name, (project) => setLogin(project, auth, call)),
  },
  save_login: {
    takes: 'name! sessionId',
    run: ({ name, sessionId }, call) => changing(name, (project) => saveLogin(project, sessionId, call)),
  },
  save_flow: { takes: 'name! flow!', run: ({ name, flow }) => changing(name, () => saveFlow(name, flow)) },
  list_flows: {
    takes: 'name!',
    run({ name }) {
      const flows = describeFlows(files.readProject(name));
      return { summary: `${plural(flows.length, 'flow')}. What they type is not shown.`, flows };
    },
  },
  delete_flow: {
    takes: 'name! flow!',
    run: ({ name, flow = { name: '' } }) =>
      changing(name, () => {
        requireFields("delete_flow's flow", flow, 'name!');
        files.deleteFlow(name, flow.name);
        return { summary: `Deleted the flow "${flow.name}".` };
      }),
  },
};

export async function operate({ operation, ...args }: ProjectArgs, call: Call): Promise<Reply> {
  const { takes, run } = OPERATIONS[operation];
  requireFields(operation, args, takes);
  return run({ ...args, name: args.name ?? '' }, call);
}

async function changing(name: string, change: (project: files.Project) => Reply | Promise<Reply>) {
  const project = files.readProject(name);
  return { ...(await change(project)), ...describeProject(project) };
}

async function create({ name, baseUrl = '', auth, reset }: Args, call: Call): Promise<Reply> {
  if (files.hasProject(name))
    throw new PeekError(
      'project_exists',
      `There is a project "${name}" already.`,
      'Change its login with login, or delete it first.',
    );
  const url = new URL(pageUrl(baseUrl));
  if (!webOrigin(url.href) || url.username || url.password)
    throw new PeekError(
      'invalid_argument',
      'baseUrl is an http or https URL with no username or password in it.',
      'Give those as auth, with type "basic".',
    );
  const project = { name, baseUrl: url.href, reset };
  const login = auth && loginFrom(auth, project);
  const asked =
    auth && ['window', 'tab'].includes(auth.type) ? await setLogin(project, auth, call) : undefined;
  if (login) files.writeLogin(project, login);
  files.writeProject(project);
  const aboutLogin = asked?.summary ?? (login && 'Its login is tried on first use, or now by login.');
  return {
    ...asked,
    summary: `Created the project. ${aboutLogin ?? 'It has no login.'}`,
    ...describeProject(project),
  };
}

function saveFlow(project: string, flow: Args['flow'] = { name: '' }): Reply {
  requireFields("save_flow's flow", flow, 'name! actions!');
  const { data: actions, error } = z.array(actionSchema).safeParse(flow.actions);
  if (error)
    throw new PeekError(
      'invalid_argument',
      `${error.issues
        .slice(0, 5)
        .map(({ path, message }) => `flow.actions.${path.join('.')}: ${message}`)
        .join('; ')}.`,
      'Write each action as execute_action takes it, such as {"type":"click","role":"button","name":"Save"}.',
    );
  const verb = files.hasFlow(project, flow.name) ? 'Replaced' : 'Saved';
  files.writeFlow(project, { name: flow.name, actions });
  return {
    summary: `${verb} the flow "${flow.name}", of ${plural(actions.length, 'action')}. execute_action runs it as flow.`,
  };
}

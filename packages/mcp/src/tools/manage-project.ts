import { projectArgs } from '../projects/project-args';
import { defineTool } from '../tool';

export const manageProject = defineTool({
  name: 'manage_project',
  group: 'headless',
  description:
    "Keep an app's address, login and action flows under a name, to test behind a login: other tools take it as project.",
  input: projectArgs,
  annotations: {},
  run: async (args, call) => (await import('../projects/operations')).operate(args, call),
});

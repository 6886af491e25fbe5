/** Library modules that peek never uses but that a bundler cannot drop, each with what stands in for it. */
const STAND_INS = [
  // zod's messages in every language. English is imported by itself.
  [/[\\/]zod[\\/]v4[\\/]locales[\\/]index\.js$/, 'export {};'],
  // The MCP SDK builds an Ajv for each server and client, to check elicited forms and output schemas.
  [
    /[\\/]sdk[\\/]dist[\\/]esm[\\/]validation[\\/]ajv-provider\.js$/,
    `export class AjvJsonSchemaValidator {
      getValidator() { throw new Error('Ajv is left out of the bundle: see packages/cli/leave-out.mjs.'); }
    }`,
  ],
];

/** An esbuild plugin. Together, these modules were almost half of the code that `peek mcp` loaded to start. */
export const leaveOut = {
  name: 'leave-out',
  setup(build) {
    for (const [filter, contents] of STAND_INS) build.onLoad({ filter }, () => ({ contents }));
  },
};

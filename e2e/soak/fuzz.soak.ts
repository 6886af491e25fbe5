import fc from 'fast-check';
import { fuzzTargets } from './fuzz-targets';

export default async function fuzz({ home, seed, inputs, tell }) {
  const { properties, close } = fuzzTargets(home);
  for (const [name, property] of Object.entries(properties)) {
    await fc.assert(property, { seed, numRuns: inputs });
    tell(`${name}: ${inputs} damaged inputs, each read or refused with a next step`);
  }
  await close();
}

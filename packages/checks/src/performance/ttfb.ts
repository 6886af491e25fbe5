import { defineCheck } from '../check';
import { bandsOf, vitalFaults } from './vital-faults';

export const ttfb = defineCheck({
  id: 'ttfb',
  category: 'performance',
  finds: `Time to First Byte ${bandsOf('ttfb')}.`,
  fix: 'Make the server answer sooner: cache the document, and avoid redirects.',
  source: 'web.dev, Time to First Byte',
  needs: ['vitals'],
  wholePage: true,
  judge: ({ vitals }) => vitalFaults(vitals, 'ttfb', 'Time to First Byte'),
});

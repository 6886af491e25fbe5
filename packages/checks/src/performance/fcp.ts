import { defineCheck } from '../check';
import { bandsOf, vitalFaults } from './vital-faults';

export const fcp = defineCheck({
  id: 'fcp',
  category: 'performance',
  finds: `First Contentful Paint ${bandsOf('fcp')}, with the first paint as evidence.`,
  fix: 'Defer the scripts and stylesheets that block rendering.',
  source: 'web.dev, First Contentful Paint',
  needs: ['vitals'],
  wholePage: true,
  judge: ({ vitals }) => vitalFaults(vitals, 'fcp', 'First Contentful Paint', ['ttfb', 'firstPaint']),
});

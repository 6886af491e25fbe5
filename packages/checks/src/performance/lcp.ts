import { defineCheck } from '../check';
import { bandsOf, vitalFaults } from './vital-faults';

export const lcp = defineCheck({
  id: 'lcp',
  category: 'performance',
  finds: `Largest Contentful Paint ${bandsOf('lcp')}.`,
  fix: 'Load the largest image or text early: preload it, shrink it, and do not lazy-load it.',
  source: 'Core Web Vitals',
  needs: ['vitals'],
  wholePage: true,
  judge: ({ vitals }) => vitalFaults(vitals, 'lcp', 'Largest Contentful Paint', ['ttfb', 'fcp']),
});

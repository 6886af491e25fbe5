import { defineCheck } from '../check';
import { bandsOf, vitalFaults } from './vital-faults';

export const inp = defineCheck({
  id: 'inp',
  category: 'performance',
  finds: `Interaction to Next Paint ${bandsOf('inp')}, from real interactions.`,
  fix: 'Call get_performance for the slow interaction and its script, then split or defer that work.',
  source: 'Core Web Vitals',
  needs: ['vitals'],
  wholePage: true,
  judge: ({ vitals }) => vitalFaults(vitals, 'inp', 'Interaction to Next Paint'),
});

import { defineCheck } from '../check';
import { bandsOf, vitalFaults } from './vital-faults';

export const cls = defineCheck({
  id: 'cls',
  category: 'performance',
  finds: `Cumulative Layout Shift ${bandsOf('cls')}.`,
  fix: 'Reserve space for images, embeds and content that arrives late.',
  source: 'Core Web Vitals',
  needs: ['vitals'],
  wholePage: true,
  judge: ({ vitals }) => vitalFaults(vitals, 'cls', 'Cumulative Layout Shift'),
});

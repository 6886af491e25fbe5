import { defineCheck } from '../check';
import { bandsOf, vitalFaults } from './vital-faults';

export const pageWeight = defineCheck({
  id: 'page-weight',
  category: 'performance',
  finds: `The size of the resources ${bandsOf('resourceBytes')}, with their count as evidence.`,
  fix: 'Compress images and scripts, and load only what the page uses.',
  source: 'Lighthouse, total byte weight',
  needs: ['vitals'],
  wholePage: true,
  judge: ({ vitals }) => vitalFaults(vitals, 'resourceBytes', 'The size of the resources', ['resourceCount']),
});

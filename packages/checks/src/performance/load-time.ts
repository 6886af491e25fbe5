import { defineCheck } from '../check';
import { bandsOf, vitalFaults } from './vital-faults';

export const loadTime = defineCheck({
  id: 'load-time',
  category: 'performance',
  finds: `The time to the load event ${bandsOf('load')}.`,
  fix: 'Lazy-load the images and frames that the first screen does not need.',
  source: 'Navigation Timing 2',
  needs: ['vitals'],
  wholePage: true,
  judge: ({ vitals }) =>
    vitalFaults(vitals, 'load', 'The time to the load event', ['domContentLoaded', 'resourceCount']),
});

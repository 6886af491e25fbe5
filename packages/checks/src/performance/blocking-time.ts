import { defineCheck } from '../check';
import { bandsOf, vitalFaults } from './vital-faults';

export const blockingTime = defineCheck({
  id: 'blocking-time',
  category: 'performance',
  finds: `Blocking time ${bandsOf('blockingTime')}, with the number of long tasks as evidence.`,
  fix: 'Split long tasks, and load less script at the start.',
  source: 'Lighthouse, Total Blocking Time',
  needs: ['vitals'],
  wholePage: true,
  judge: ({ vitals }) => vitalFaults(vitals, 'blockingTime', 'Blocking time', ['longTasks']),
});

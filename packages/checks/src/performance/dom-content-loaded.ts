import { defineCheck } from '../check';
import { bandsOf, vitalFaults } from './vital-faults';

export const domContentLoaded = defineCheck({
  id: 'dom-content-loaded',
  category: 'performance',
  finds: `DOMContentLoaded ${bandsOf('domContentLoaded')}.`,
  fix: 'Make scripts async, and send less HTML and script at the start.',
  source: 'Navigation Timing 2',
  needs: ['vitals'],
  wholePage: true,
  judge: ({ vitals }) => vitalFaults(vitals, 'domContentLoaded', 'DOMContentLoaded', ['ttfb']),
});

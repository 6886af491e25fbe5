import { defineCheck } from '../check';
import { linkFaults } from './link-faults';

export const externalLinks = defineCheck({
  id: 'external-links',
  category: 'functionality',
  finds: 'The same as `links`, for links to other origins. Its requests leave the machine.',
  fix: 'Correct the href, or remove the link.',
  source: 'RFC 9110, status codes',
  needs: ['externalLinks'],
  onRequest: true,
  judge: (capture, judging) => linkFaults(capture.externalLinks, judging),
});

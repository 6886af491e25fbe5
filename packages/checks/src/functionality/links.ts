import { defineCheck } from '../check';
import { linkFaults } from './link-faults';

export const links = defineCheck({
  id: 'links',
  category: 'functionality',
  finds:
    "Links within the page's origin that lead to an error, to no server or round in redirects; as `info`, to a fragment that the page lacks. It asks with HEAD, then with GET where that is refused, and follows no link on the destructive list.",
  fix: 'Correct the href, or restore or redirect its target.',
  source: 'RFC 9110, status codes',
  needs: ['links'],
  onRequest: true,
  judge: (capture, judging) => linkFaults(capture.links, judging),
});

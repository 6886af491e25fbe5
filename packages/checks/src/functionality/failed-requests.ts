import { clip } from '@peek/protocol/text';
import { defineCheck } from '../check';

export const failedRequests = defineCheck({
  id: 'failed-requests',
  category: 'functionality',
  finds:
    'Requests that failed, got a status from 400 up or a GraphQL error, between the load of the page and the moment checked. Not requests that the page cancelled.',
  fix: 'Correct the URL or the server. get_request with evidence.requestId shows the exchange.',
  source: 'RFC 9110, status codes',
  needs: ['failedRequests'],
  wholePage: true,
  judge: ({ failedRequests: requests }) =>
    requests.map(({ latest: { id, ts, method, url, type, status, failure, graphqlError }, count }) => {
      const outcome = graphqlError ?? (status && status >= 400 ? `status ${status}` : failure);
      return {
        severity: 'error',
        message: `${method} ${clip(url, 160)} failed: ${clip(outcome ?? 'no response', 120)}`,
        evidence: { requestId: id, type, status },
        count,
        ts,
        weight: status ?? 0,
      };
    }),
});

import type { RequestDetail, Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { errorPageOf } from '../explain/error-page';
import { serverLines } from './server-lines';

/** All that is known of a request, with what its server logged and the text of a failed page. */
export function wholeRequest(recording: Recording, request: Row<'request'>): RequestDetail {
  const detail = recording.requestDetail(request.id);
  const server = serverLines(recording, request);
  return {
    ...detail,
    responseBody: detail.responseBody ?? errorPageOf(recording, request),
    server: server.length > 0 ? server : undefined,
  };
}

import type { Recording } from '@peek/store/recording';
import type { Plan, RecordedReply } from './plan';

/** The answers to fetch and XHR, from the plan's first page load up to the person's first move after its end. */
export function recordedReplies(recording: Recording, { from, to, rebase }: Plan): RecordedReply[] {
  const next = recording.rows('action', { from: to + 1, limit: 1 })[0];
  const requests = recording.rows('request', {
    from: recording.loadAt(from)?.ts,
    to: next?.ts,
    tags: ['fetch', 'xhr'],
  });
  const replies = requests.flatMap(
    ({ id, method, url, status, failure, aborted, redirectUrl }): RecordedReply[] => {
      const { requestBody, responseBody: body, responseHeaders } = recording.requestDetail(id);
      // Half a body would cause errors of its own.
      const unusable = body?.truncated || body?.omitted || (status === undefined && (!failure || aborted));
      if (unusable || !/^https?:/.test(url)) return [];
      const { pathname: path, search } = new URL(rebase(url));
      const contentType = (!redirectUrl && responseHeaders?.['content-type']) || 'application/json';
      // The page saw neither a redirect nor a revalidation, only the reply that followed.
      const seen = status && status >= 300 && status < 400 ? 200 : status;
      const response = seen ? { status: seen, contentType, body: body?.text ?? '' } : null;
      return [{ method, path, search, sent: requestBody?.text ?? null, response }];
    },
  );
  const counts = new Map<string, number>();
  for (const { path } of replies) counts.set(path, (counts.get(path) ?? 0) + 1);
  return replies.map((reply) => (counts.get(reply.path) === 1 ? { ...reply, sent: null } : reply));
}

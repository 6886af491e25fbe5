import { Still } from '../replay/still';

/** Rebuilds a `RecordedDocument` in this page. It comes as JSON, which crosses far faster than an object. */
export function showMoment(json: string, ts: number): Still {
  return new Still(JSON.parse(json), ts, document);
}

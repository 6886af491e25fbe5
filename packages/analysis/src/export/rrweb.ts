import type { Recording } from '@peek/store/recording';
import { pageEvents } from './page-events';

export function* rrwebText(recording: Recording): Generator<string> {
  let separator = '';
  yield '[';
  for (const event of pageEvents(recording)) {
    yield `${separator}\n${JSON.stringify(event)}`;
    separator = ',';
  }
  yield '\n]\n';
}

import {
  type CallParams,
  type CallResult,
  type CallType,
  extensionCalls,
} from '@peek/protocol/extension-calls';
import { type AskOptions, askHost } from './ask-host';

/** Calls the extension of the profile whose host listens on `socket`. */
export async function askExtension<T extends CallType>(
  socket: string,
  type: T,
  params: CallParams<T>,
  options?: AskOptions,
): Promise<CallResult<T>> {
  const result = await askHost(socket, { type, params }, options);
  return extensionCalls[type].result.parse(result) as CallResult<T>;
}

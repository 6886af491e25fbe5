import {
  type CallParams,
  type CallResult,
  type CallType,
  extensionCalls,
} from '@peek/protocol/extension-calls';
import { versionMismatch } from '@peek/protocol/host-messages';
import { VERSION } from '@peek/protocol/version';
import { type AskOptions, askHost } from './ask-host';

/** Calls the extension of the profile whose host listens on `socket`. */
export async function askExtension<T extends CallType>(
  socket: string,
  type: T,
  params: CallParams<T>,
  options?: AskOptions,
): Promise<CallResult<T>> {
  const result = await askHost(socket, { type, params }, options);
  const { success, data } = extensionCalls[type].result.safeParse(result);
  if (!success) throw versionMismatch(`This peek (${VERSION}) does not understand the extension's answer.`);
  return data as CallResult<T>;
}

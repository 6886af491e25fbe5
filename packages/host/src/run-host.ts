import { problemOf } from '@peek/protocol/host-messages';
import { joinParts } from '@peek/protocol/message-parts';
import { openDb } from '@peek/store/db';
import { storageFault } from '@peek/store/storage-fault';
import { ExtensionPort } from './extension-port';
import { readFrames } from './framing';
import { Host } from './host';

/**
 * The native host, for as long as the browser holds its port. On any fault it says why and exits:
 * the extension keeps what was not acknowledged, and starts another.
 */
export async function runHost(): Promise<void> {
  const extension = new ExtensionPort(process.stdout);
  let host: Host | undefined;
  let browserHungUp = false;
  const stop = (): void => {
    try {
      host?.close(browserHungUp);
    } finally {
      process.exit();
    }
  };
  const hangUp = (): void => {
    browserHungUp = true;
    stop();
  };
  const fail = (error: unknown): void => {
    process.exitCode = 1;
    extension.send({ type: 'problem', problem: problemOf(storageFault(error) ?? error) });
    process.stdout.write('', stop);
  };
  process.on('SIGTERM', stop).on('SIGINT', stop).on('uncaughtException', fail);
  process.stdout.on('error', hangUp);
  try {
    host = new Host(openDb(), extension);
    const receive = joinParts((message) => host?.receive(message));
    for await (const part of readFrames(process.stdin)) receive(part);
    hangUp();
  } catch (error) {
    fail(error);
  }
}

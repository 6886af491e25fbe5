import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { ensurePrivateDir, homePath, peekHomeDir } from '@peek/store/paths';
import { z } from 'zod';

const receiptSchema = z.object({
  /** The profile folders that were named with `--user-data-dir`. */
  userDataDirs: z.array(z.string()).default([]),
  /** For each agent's config: whether peek made the file, or the servers' key in it. */
  created: z.record(z.string(), z.enum(['file', 'key'])).default({}),
});

/** What `peek init` did that cannot be seen from the files, so that it can be tested and undone. */
export type Receipt = z.infer<typeof receiptSchema>;

export function readReceipt(): Receipt {
  try {
    return receiptSchema.parse(JSON.parse(readFileSync(homePath('setup.json'), 'utf8')));
  } catch {
    return receiptSchema.parse({});
  }
}

export function updateReceipt(change: (receipt: Receipt) => void): void {
  const receipt = readReceipt();
  const before = JSON.stringify(receipt);
  change(receipt);
  if (JSON.stringify(receipt) === before) return;
  if (receipt.userDataDirs.length + Object.keys(receipt.created).length === 0) {
    rmSync(homePath('setup.json'));
    return;
  }
  ensurePrivateDir(peekHomeDir());
  writeFileSync(homePath('setup.json'), `${JSON.stringify(receipt, null, 2)}\n`, { mode: 0o600 });
}

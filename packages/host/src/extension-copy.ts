import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { distPath, ensurePrivateDir, homePath } from '@peek/store/paths';

/** A browser remembers the folder that an extension was loaded from, and the package's own moves with each upgrade. */
export function extensionCopyPath(): string {
  return homePath('extension');
}

export function extensionCopyState(): 'missing' | 'stale' | 'current' {
  if (!existsSync(extensionCopyPath())) return 'missing';
  const same = builtFiles().every(({ name, data }) => {
    const copy = join(extensionCopyPath(), name);
    return existsSync(copy) && readFileSync(copy).equals(data);
  });
  return same ? 'current' : 'stale';
}

export function copyExtension(): void {
  const staged = `${extensionCopyPath()}.new`;
  rmSync(staged, { recursive: true, force: true });
  for (const { name, data } of builtFiles()) {
    ensurePrivateDir(dirname(join(staged, name)));
    writeFileSync(join(staged, name), data, { mode: 0o600 });
  }
  rmSync(extensionCopyPath(), { recursive: true, force: true });
  renameSync(staged, extensionCopyPath());
}

function builtFiles(): { name: string; data: Buffer }[] {
  const built = distPath('extension');
  return readdirSync(built, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(built, name)).isFile())
    .map((name) => ({ name, data: readFileSync(join(built, name)) }));
}

import { existsSync, rmSync } from 'node:fs';
import { copyExtension, extensionCopyPath, extensionCopyState } from '@peek/host/extension-copy';
import { launcherOf } from '@peek/host/launcher';
import { manifestText, type Registration } from '@peek/host/manifests';
import { readRegistry, writeRegistry } from '@peek/host/registry';
import { actionFor, fileStep, type Step } from './step';

/** What all browsers share: the extension's folder and the host's launcher. */
export function sharedSteps(wanted: boolean): Step[] {
  const launcher = launcherOf();
  const path = extensionCopyPath();
  const extension: Step = {
    subject: 'Extension',
    path,
    prepare() {
      if (wanted ? extensionCopyState() === 'current' : !existsSync(path)) return undefined;
      return {
        action: actionFor(existsSync(path), wanted),
        apply: wanted ? copyExtension : () => rmSync(path, { recursive: true }),
      };
    },
  };
  return [
    extension,
    fileStep('Native host', launcher.path, () => (wanted ? launcher.text : undefined), { mode: 0o700 }),
  ];
}

export function registrationSteps({ browser, manifest, registryKey }: Registration, wanted: boolean): Step[] {
  const file = fileStep(browser, manifest, () => (wanted ? manifestText(launcherOf().path) : undefined));
  if (!registryKey) return [file];
  const key: Step = {
    subject: browser,
    path: registryKey,
    prepare() {
      const held = readRegistry(registryKey);
      const value = wanted ? manifest : undefined;
      if (held === value) return undefined;
      return {
        action: actionFor(held !== undefined, wanted),
        apply: () => writeRegistry(registryKey, value),
      };
    },
  };
  return [file, key];
}

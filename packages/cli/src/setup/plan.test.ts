import { mkdirSync, mkdtempSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import { launcherOf } from '@peek/host/launcher';
import { registrations } from '@peek/host/manifests';
import { expect, test } from 'vitest';
import { filesOf, isInstalled, knownAgents } from './agents';
import { browserWarnings } from './plan';

function machineWith(platform, dirs) {
  const home = mkdtempSync(join(homedir(), 'machine-'));
  for (const dir of dirs) mkdirSync(join(home, dir), { recursive: true });
  return { platform, home, env: {} };
}

function agentFiles(machine) {
  return knownAgents(machine)
    .filter(isInstalled)
    .flatMap(filesOf)
    .map((file) => relative(machine.home, file));
}

test('on macOS, Brave also gets a manifest in the folder of Chrome', () => {
  const support = 'Library/Application Support';
  const machine = machineWith('darwin', [
    `${support}/BraveSoftware/Brave-Browser`,
    `${support}/Arc/User Data`,
    `${support}/Claude`,
    '.config/zed',
  ]);
  expect(
    registrations({}, machine).map(({ manifest }) => relative(join(machine.home, support), manifest)),
  ).toEqual(
    expect.arrayContaining(
      ['BraveSoftware/Brave-Browser', 'Google/Chrome', 'Arc/User Data'].map(
        (dir) => `${dir}/NativeMessagingHosts/dev.peek.host.json`,
      ),
    ),
  );
  expect(agentFiles(machine)).toEqual([
    `${support}/Claude/claude_desktop_config.json`,
    '.config/zed/settings.json',
  ]);
});

test('on Windows, browsers are registered by key, and the Store build of Claude is found', () => {
  const store = 'AppData/Local/Packages/Claude_abc/LocalCache/Roaming/Claude';
  const machine = machineWith('win32', [
    'AppData/Local/Microsoft/Edge',
    'AppData/Local/Vivaldi',
    'AppData/Roaming/Zed',
    store,
  ]);
  expect(registrations({}, machine).map(({ registryKey }) => registryKey)).toEqual([
    'HKCU\\Software\\Microsoft\\Edge\\NativeMessagingHosts\\dev.peek.host',
    'HKCU\\Software\\Google\\Chrome\\NativeMessagingHosts\\dev.peek.host',
  ]);
  expect(agentFiles(machine)).toEqual([
    `${store}/claude_desktop_config.json`,
    'AppData/Roaming/Zed/settings.json',
  ]);
  expect(launcherOf('C:\\100% mine', 'win32').text).toContain('set "PEEK_HOME=C:\\100%% mine"\r\n');
});

test('Snap and Flatpak browsers are named as unable to record', () => {
  const machine = machineWith('linux', ['snap/chromium', '.var/app/com.brave.Browser']);
  expect(registrations({}, machine)).toEqual([]);
  expect(browserWarnings(machine)).toEqual([
    expect.stringContaining('Chromium (Snap) cannot record'),
    expect.stringContaining('Brave Browser (Flatpak) cannot record'),
    expect.stringContaining('No browser that can record'),
  ]);
});

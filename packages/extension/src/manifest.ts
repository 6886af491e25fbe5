import { EXTENSION_KEY } from '@peek/protocol/extension';
import { VERSION } from '@peek/protocol/version';

const icons = { 16: 'icons/16.png', 32: 'icons/32.png', 48: 'icons/48.png', 128: 'icons/128.png' };

export const manifest = {
  manifest_version: 3,
  name: 'peek',
  description:
    'Records your browser on this machine, so that your coding agent can explain a bug that you hit.',
  version: VERSION,
  key: EXTENSION_KEY,
  minimum_chrome_version: '120',
  // Chrome then offers no switch that would let a private window be recorded.
  incognito: 'not_allowed',
  background: { service_worker: 'src/worker/main.ts', type: 'module' },
  icons,
  action: { default_title: 'Open peek', default_icon: { 16: icons[16], 32: icons[32] } },
  side_panel: { default_path: 'panel.html' },
  permissions: [
    'alarms',
    'cookies',
    'debugger',
    'nativeMessaging',
    'notifications',
    'scripting',
    'sidePanel',
    'storage',
    'unlimitedStorage',
    'webNavigation',
    'webRequest',
  ],
  // A recorded page's API calls and assets can be on any host. The user's levels decide what is recorded.
  host_permissions: ['<all_urls>'],
} satisfies chrome.runtime.ManifestV3;

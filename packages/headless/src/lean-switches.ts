/** Chromium keeps only the last `--disable-features`, so these of Playwright's own list are given again. */
const OFF_FOR_AUTOMATION = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
];

const CALLING_HOME = [
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
];

/** Each context is a window, for which Chromium would start renderers of its own address bar, even headless. */
const BROWSER_UI = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'PreloadTopChromeWebUI',
];

/** For a browser that nobody looks at. */
export const LEAN_SWITCHES = [
  `--disable-features=${[...OFF_FOR_AUTOMATION, ...CALLING_HOME, ...BROWSER_UI].join()}`,
];

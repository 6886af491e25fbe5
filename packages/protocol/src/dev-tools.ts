/** What frameworks add in development, which is no part of the app. */

export const DEV_TOOLBARS = [
  'nextjs-portal',
  'astro-dev-toolbar',
  '#nuxt-devtools-container',
  '#__vue-devtools-container__',
  '.tsqd-parent-container',
];

const TOOLING_PATH = /^\/(__nextjs|__vite|__nuxt|_next\/(static|webpack)|@vite\/)|\.hot-update\.|\.map$/;

export function isToolingUrl(url: string): boolean {
  return URL.canParse(url) && TOOLING_PATH.test(new URL(url).pathname);
}

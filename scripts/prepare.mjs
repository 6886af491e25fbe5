/** Builds before the package is packed, which is also how npm installs it from a git URL. */

import { buildForPacking } from './workspace.mjs';

const { PEEK_SETTING_UP, npm_execpath = '', npm_command } = process.env;
// pnpm runs this after each install too, the one that this script starts included.
const afterPnpmInstall = /pnpm[^\\/]*$/.test(npm_execpath) && npm_command !== 'pack';
if (!PEEK_SETTING_UP && !afterPnpmInstall) buildForPacking();

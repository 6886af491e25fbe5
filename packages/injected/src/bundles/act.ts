/** What performs an action in a running page. */

export { fileInputOf, requestDownload } from '../act/files';
export { throughFrame } from '../act/reach';
export { startAction } from '../act/start-action';
export { watchActivity } from '../act/watch-activity';

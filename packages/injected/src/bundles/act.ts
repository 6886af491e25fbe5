/** What performs an action in a running page. */

export { fileInputOf, requestDownload } from '../act/files';
export { throughFrame } from '../act/reach';
export { sightAction, sightPress } from '../act/sight-action';
export { startAction } from '../act/start-action';
export { focusedElement } from '../act/unrecorded-state';
export { watchActivity } from '../act/watch-activity';

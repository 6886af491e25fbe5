/** What performs an action in a running page. */

export { watchActivity } from '../act/watch-activity';

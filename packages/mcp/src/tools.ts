import type { Tool } from './tool';
import { listRecentSessions } from './tools/list-recent-sessions';

/** Every tool, in the order in which agents see them. */
export const TOOLS: readonly Tool[] = [listRecentSessions];

export { type Db, type OpenOptions, openDb } from '@peek/store/db';
export { peekHomeDir } from '@peek/store/paths';

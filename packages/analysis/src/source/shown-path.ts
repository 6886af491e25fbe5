import { pathWithin, projectDir } from '@peek/store/paths';

/** A file of the project goes by its path from there. */
export function shownPath(file: string): string {
  return pathWithin(projectDir(), file) ?? file;
}

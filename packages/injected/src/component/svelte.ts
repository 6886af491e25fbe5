import { isLibrary } from '@peek/protocol/source-path';
import { expando, type Framework, fileStem } from './framework';
import { traitsOf } from './traits';

const MAX_PARENTS = 40;

interface Location {
  file: string;
  line: number;
  column: number;
  /** Only Svelte 3 and 4 have it, and they count lines from 0. */
  char?: number;
}

/** A block or a component that an element is inside, with the place of its tag. */
interface Block extends Location {
  componentTag?: string;
  parent?: Block | null;
}

interface Meta {
  loc: Location;
  parent?: Block | null;
}

export const svelte: Framework = {
  rendered(element) {
    const meta: Meta | undefined = Reflect.get(element, '__svelte_meta');
    let at: Block | null | undefined = meta && { ...meta.loc, parent: meta.parent };
    for (let count = 0; at && isLibrary(at.file) && count < MAX_PARENTS; count++) at = at.parent;
    if (!at) return [];
    const { file, line, column, char, componentTag: tag = element.localName } = at;
    return [
      {
        component: fileStem(file),
        tag,
        file,
        line: char === undefined ? line : line + 1,
        column: column + 1,
        traits: traitsOf(element),
      },
    ];
  },
  handler: (element, event) =>
    [
      expando<Record<string, unknown>>(element, 'Symbol(events)')?.[event] ??
        Reflect.get(element, `__${event}`),
    ].flat()[0],
  // A component's variables are in its closure, where only a probed run sees them.
  data: () => undefined,
};

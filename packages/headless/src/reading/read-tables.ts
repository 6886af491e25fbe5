import type { Table } from '@peek/injected/reading/table';
import type { PageView } from '../page-view';
import { readingApi, type Scope, scopeOf, unpackReading, wholeFrame } from './reading-api';

export async function readTables(view: PageView, selector: string | undefined): Promise<Table[]> {
  const loads = Object.fromEntries(view.recording.loadNumbers());
  const read = async ({ frame, element }: Scope): Promise<Table[]> => {
    const api = await readingApi(frame);
    const { data, frames } = await unpackReading(
      await api.evaluateHandle((page, [root, numbers]) => page.readTables(root, numbers), [
        element,
        loads,
      ] as const),
    );
    const inner = await Promise.all(
      frames.map((child) =>
        child
          ? wholeFrame(child)
              .then(read)
              .catch(() => [])
          : [],
      ),
    );
    return [...data, ...inner.flat()];
  };
  return read(await scopeOf(view, selector));
}

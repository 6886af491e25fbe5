import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';

const MAX_REMEMBERED = 200;
/** A mark's scripts are fetched after it is stored, so its line is looked up again for this long. */
const ARRIVAL_MS = 30_000;

const known = new Map<string, { phrase?: string; firstAskedAt: number; isFinal: boolean }>();

/** A marked element's component and line. Source maps are read in the background, so the panel's next poll has it. */
export function markedSource(recording: Recording, mark: Row<'marker'>): string | undefined {
  if (!mark.rendered) return undefined;
  const key = `${recording.info.id} ${mark.id}`;
  if (known.size > MAX_REMEMBERED) known.clear();
  const entry = known.get(key) ?? { firstAskedAt: Date.now(), isFinal: false };
  known.set(key, entry);
  if (!entry.isFinal)
    import('@peek/analysis/source/element-source')
      .then(({ elementSentence, elementSource, recordedCode }) => {
        const { element, lines } = elementSource(
          { rendered: mark.rendered },
          recordedCode(recording, mark.ts),
        );
        entry.phrase = elementSentence(element);
        entry.isFinal =
          Date.now() - entry.firstAskedAt > ARRIVAL_MS ||
          (!!lines && !/^https?:/.test(element?.renderedAt?.file ?? ''));
      })
      .catch(() => {
        entry.isFinal = true;
      });
  return entry.phrase;
}

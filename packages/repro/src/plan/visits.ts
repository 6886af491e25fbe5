import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';

/** A page of another session that was part of the flow: in a tab that the flow opened, or on another origin in its own. */
export interface Visit {
  recording: Recording;
  load: Row<'load'>;
  /** When it was left, or the flow ended. */
  to: number;
  sameTab: boolean;
}

export function visitsOf(recording: Recording, { from, to }: { from: number; to: number }): Visit[] {
  const own = recording.loadAt(from)?.tab;
  if (own === undefined) return [];
  const loads = [recording, ...recording.neighbours({ from, to })]
    .flatMap((each) =>
      each.rows('load', { from: from + 1, to, tags: ['top'] }).map((load) => ({ recording: each, load })),
    )
    .sort((a, b) => a.load.ts - b.load.ts);
  const tabs = new Set<number | undefined>([own]);
  return loads.flatMap((visit, at): Visit[] => {
    const { tab, opener } = visit.load;
    if (tab !== undefined && opener !== undefined && tabs.has(opener) && isFirstOfTab(visit)) tabs.add(tab);
    if (visit.recording === recording || !tabs.has(tab)) return [];
    const next = loads.find(({ load }, later) => later > at && load.tab === tab);
    return [{ ...visit, to: next ? next.load.ts - 1 : to, sameTab: tab === own }];
  });
}

function isFirstOfTab({ recording, load }: Pick<Visit, 'recording' | 'load'>): boolean {
  return recording.loadAt(load.ts - 1) === undefined;
}

/** The page from which the tab went through another origin to `load`, if no secret was typed there. */
export function loadBeforeDetour(recording: Recording, load: Row<'load'>): Row<'load'> | undefined {
  const earlier = recording.loadAt(load.ts - 1);
  if (!earlier || load.how !== 'navigate') return undefined;
  const detour = visitsOf(recording, { from: earlier.ts, to: load.ts }).filter(({ sameTab }) => sameTab);
  const typedSecret = detour.some((visit) =>
    visit.recording.rows('action', { from: visit.load.ts, to: visit.to }).some(({ masked }) => masked),
  );
  return detour.length > 0 && !typedSecret && detour.every(({ load }) => load.how === 'navigate')
    ? earlier
    : undefined;
}

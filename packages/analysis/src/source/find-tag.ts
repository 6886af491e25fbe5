import type { Rendered } from '@peek/protocol/entries';

const TAG = /<([A-Za-z][\w.:-]*)/g;
/** A tag's attributes, and the text that follows it. */
const TAG_REACH = /^<(?:"[^"]*"|'[^']*'|\{[^}]*\}|[^>]){0,2000}>[^<]{0,200}/;

export interface SourceLine {
  line: number;
  column: number;
}

/**
 * Where an element's tag stands in a component's source. A framework's own line can be off by the lines that a
 * plugin added, and Vue and Angular give none, so the tag of that name with the most of its traits is taken.
 */
export function findTag(
  source: string,
  { tag, line, column, traits = [] }: Rendered,
): SourceLine | undefined {
  const plain = (name = '') => name.replace(/.*\.|-/g, '').toLowerCase();
  const tags = [...source.matchAll(TAG)].filter(([, name]) => plain(name) === plain(tag));
  const places = tags.map(({ index }) => {
    const text = TAG_REACH.exec(source.slice(index, index + 2_500))?.[0] ?? '';
    const words = new Set(text.split(/[^\w-]+/));
    const has = (trait: string) => (/^[\w-]+$/.test(trait) ? words.has(trait) : text.includes(trait));
    return { ...lineAt(source, index), score: traits.filter(has).length };
  });
  const exact = places.find((place) => place.line === line && place.column === column);
  // Svelte counts lines after its script was compiled, and so may be off either way.
  if (exact || (line !== undefined && traits.length === 0))
    return (
      exact ??
      places.findLast(
        (place) => place.line <= (line ?? 0) && (place.column === column || place.line === line),
      ) ??
      places.find((place) => place.column === column)
    );
  const aligned = places.filter((place) => place.column === column);
  const candidates = aligned.length > 0 ? aligned : places;
  const best = Math.max(...candidates.map(({ score }) => score));
  return candidates.find(({ score }) => score === best);
}

/** The function that a template names for an event, where the framework's wrapper hides it. `near` is the element's line. */
export function findListener(source: string, event: string, near: number): SourceLine | undefined {
  const attribute = new RegExp(
    `(?:@|on:?|\\()(?:ng)?${event.replace(/\W/g, '')}[\\w.|]*\\)?=["{]+\\s*([\\w$]*)`,
    'gi',
  );
  const uses = [...source.matchAll(attribute)].map(({ 1: name = '', index }) => ({
    name,
    ...lineAt(source, index),
  }));
  const use = uses.findLast(({ line }) => line <= near) ?? uses[0];
  if (!use?.name) return use;
  const name = use.name.replaceAll('$', '\\$');
  const defined = new RegExp(
    `(?:function|const|let) ${name}\\b|^[ \\t]*(?:async )?${name}\\(.*\\{`,
    'm',
  ).exec(source);
  return defined ? lineAt(source, defined.index) : use;
}

function lineAt(source: string, offset: number): SourceLine {
  const before = source.slice(0, offset).split('\n');
  return { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 };
}

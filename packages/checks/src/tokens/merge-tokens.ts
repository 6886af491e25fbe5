import type { TokenFamily, TokenReading, TokenRole } from '@peek/protocol/token-reading';
import { areNear, colorValue, plainValue, type TokenValue } from './token-value';

const LISTED = 20;

interface Variant {
  value: string;
  count: number;
}

export interface Token extends Variant {
  role?: TokenRole;
  /** Where near values were merged: each of them, the commonest first. */
  variants?: Variant[];
}

export interface Family {
  total: number;
  tokens: Token[];
}

/** A family's commonest tokens, with near values merged within each role. */
export function mergeTokens(readings: TokenReading[], family: TokenFamily): Family {
  const own = readings.filter((reading) => reading.family === family);
  const tokens = [...new Set(own.map(({ role }) => role))]
    .flatMap((role) =>
      mergeRole(
        own.filter((reading) => reading.role === role),
        family === 'colors' ? colorValue : plainValue,
      ).map(({ value, ...rest }) => ({ value, ...(role && { role }), ...rest })),
    )
    .sort((a, b) => commonestFirst(a, b) || (a.role ?? '').localeCompare(b.role ?? ''));
  return { total: tokens.length, tokens: tokens.slice(0, LISTED) };
}

function mergeRole(readings: TokenReading[], read: (computed: string) => TokenValue | undefined): Token[] {
  const uses = new Map<string, { parsed: TokenValue; readings: Set<TokenReading> }>();
  for (const reading of readings)
    for (const parsed of reading.values.flatMap((computed) => read(computed) ?? [])) {
      const use = uses.get(parsed.text) ?? { parsed, readings: new Set() };
      uses.set(parsed.text, use);
      use.readings.add(reading);
    }
  const variants = [...uses].map(([value, use]) => ({ value, count: elementsIn(use.readings), ...use }));

  // Each value is held against a group's commonest alone, so that a ramp of near steps does not chain into one.
  const groups: { leader: (typeof variants)[number]; members: typeof variants }[] = [];
  for (const variant of variants.sort(commonestFirst)) {
    const group = groups.find(({ leader }) => areNear(leader.parsed, variant.parsed));
    if (group) group.members.push(variant);
    else groups.push({ leader: variant, members: [variant] });
  }
  return groups.map(({ leader, members }) => ({
    value: leader.value,
    count: elementsIn(new Set(members.flatMap((member) => [...member.readings]))),
    ...(members.length > 1 && { variants: members.map(({ value, count }) => ({ value, count })) }),
  }));
}

function elementsIn(readings: Set<TokenReading>): number {
  return [...readings].reduce((sum, { elements }) => sum + elements, 0);
}

const natural = new Intl.Collator('en', { numeric: true });

/** Of two that are as common, the shorter is likelier to be the one that was meant: 16px, not 16.5px. */
function commonestFirst(a: Variant, b: Variant): number {
  return b.count - a.count || a.value.length - b.value.length || natural.compare(a.value, b.value);
}

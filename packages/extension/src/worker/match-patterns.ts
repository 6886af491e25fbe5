import { type Site, type Sites, STARTING_SITES } from '@peek/protocol/sites';
import { VIEWER_PATH } from '@peek/protocol/viewer-path';

const LOOPBACK = ['*://localhost/*', '*://*.localhost/*', '*://127.0.0.1/*', '*://[::1]/*'];
const VIEWER = LOOPBACK.map((pattern) => pattern.replace(/\/\*$/, `${VIEWER_PATH}*`));

export interface Patterns {
  matches: string[];
  excludeMatches: string[];
}

/** The pages that are recorded: all of them, and those with and without masked typing. */
export function matchPatterns(sites: Sites): Record<'all' | 'plain' | 'masked', Patterns> {
  const where = (test: (site: Site) => boolean): string[] =>
    Object.entries({ ...STARTING_SITES, ...sites }).flatMap(([origin, site]) =>
      test(site) ? patternOf(origin) : [],
    );
  const matches = [...LOOPBACK, ...where((site) => site.level > 0)];
  const off = [...VIEWER, ...where((site) => site.level === 0)];
  const masked = where((site) => site.level > 0 && site.maskTyping);
  return {
    all: { matches, excludeMatches: off },
    plain: { matches, excludeMatches: [...off, ...masked] },
    masked: { matches: masked, excludeMatches: VIEWER },
  };
}

function patternOf(origin: string): string {
  const { protocol, hostname, port } = new URL(origin);
  // A pattern with no port would match every port.
  return `${protocol}//${hostname}:${port || (protocol === 'https:' ? 443 : 80)}/*`;
}

export type TokenFamily =
  'colors' | 'families' | 'sizes' | 'weights' | 'lineHeights' | 'spacing' | 'radii' | 'shadows';

export type TokenRole = 'text' | 'background' | 'border' | 'margin' | 'padding' | 'gap';

/** So many elements each use exactly these computed values in one role. */
export interface TokenReading {
  family: TokenFamily;
  role?: TokenRole;
  values: string[];
  elements: number;
}

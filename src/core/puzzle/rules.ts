export interface Rules {
  readonly paths: 'crooked' | 'straight';
  /** Whether a crooked word may return to a cell that it has used. */
  readonly revisit: boolean;
  /** The length range, in letters. It limits dictionary words only, never targets. */
  readonly min: number;
  readonly max: number | null;
}

export const DICTIONARY_RULES: Rules = { paths: 'crooked', revisit: false, min: 3, max: null };
export const TARGET_RULES: Rules = { paths: 'straight', revisit: false, min: 1, max: null };

/** In a mosaic, a dictionary word must have this many letters to count towards a hint. */
export const SHORTEST_SPARE_WORD = 4;

export const mayRevisit = (rules: Rules): boolean => rules.revisit && rules.paths === 'crooked';

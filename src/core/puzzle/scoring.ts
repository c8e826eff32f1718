export const SCORINGS = ['standard', 'big', 'super', 'dash'] as const;
/** The tables of the 4×4, 5×5 and 6×6 dice games, and Dash's. */
export type Scoring = (typeof SCORINGS)[number];

const POINTS_BY_LENGTH = [0, 0, 0, 1, 1, 2, 3, 5];

export function scoreLength(letters: number, scoring: Scoring = 'standard'): number {
  if (scoring === 'dash')
    return letters < 6 ? ([0, 0, 0, 100, 400, 800][letters] ?? 0) : 400 * letters - 1000;
  if (scoring !== 'standard' && letters < 4) return 0;
  if (scoring === 'super' && letters > 8) return 2 * letters;
  return POINTS_BY_LENGTH[letters] ?? 11;
}

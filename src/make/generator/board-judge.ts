import type { Lexicon } from '../../core/dictionary/lexicon.ts';
import type { Grid } from '../../core/puzzle/grid.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import { scoreLength } from '../../core/puzzle/scoring.ts';
import { countLetters, fold } from '../../core/puzzle/spelling.ts';
import { fastSearch } from '../../core/solver/fast-search.ts';
import { generalSearch } from '../../core/solver/general-search.ts';

export interface Judging extends Pick<Puzzle, 'rules' | 'scoring'> {
  readonly quality: 'rich' | 'packed';
  readonly lexicon: Lexicon;
}

/**
 * A grid costs these steps, and one for each of its words. Both searches find the same words, so a seed
 * gives one board on every machine, with WebAssembly or without.
 */
const STEPS_A_GRID = 300;
/** Annealing keeps trying the same few changes to a good grid, so verdicts are kept. */
const MOST_VERDICTS = 20_000;
const UNKNOWN = -1;

interface Verdict {
  readonly worth: number;
  readonly words: number;
}

/**
 * Values a grid: by its common words if it is to be rich, or else by its score. Rude words count for
 * nothing.
 */
export function createJudge({ quality, lexicon, rules, scoring }: Judging) {
  const { dictionary } = lexicon;
  /** Short words take as much finding as any, so they are counted as work. */
  const anyLength = { ...rules, min: 1 };
  /** By a word's place in the dictionary. */
  const worths = new Int16Array(dictionary.size).fill(UNKNOWN);
  const verdicts = new Map<string, Verdict>();
  let steps = 0;

  function worthOfWord(word: string): number {
    const { common, rude } = lexicon.describe(word);
    const letters = countLetters(word);
    if (rude || letters < rules.min) return 0;
    return quality === 'rich' ? Number(common) : scoreLength(letters, scoring);
  }

  function judgeQuickly(grid: Grid): Verdict | null {
    let worth = 0;
    let words = 0;
    const isDone = fastSearch(grid, dictionary, anyLength, (found, count) => {
      for (let i = 0; i < count; i++) {
        const index = found.indexOf(i);
        if (worths[index] === UNKNOWN)
          worths[index] = worthOfWord(fold(found.textOf(i, grid.tiles), dictionary.language));
        worth += worths[index]!;
      }
      words += count;
    });
    return isDone ? { worth, words } : null;
  }

  function judgeSlowly(grid: Grid): Verdict {
    const { found } = generalSearch(grid, dictionary, anyLength);
    let worth = 0;
    for (const { word, index } of found) {
      if (worths[index] === UNKNOWN) worths[index] = worthOfWord(word);
      worth += worths[index]!;
    }
    return { worth, words: found.length };
  }

  function worthOf(grid: Grid): number {
    const key = `${grid.width} ${grid.tiles.join()}`;
    let verdict = verdicts.get(key);
    if (!verdict) {
      verdict = judgeQuickly(grid) ?? judgeSlowly(grid);
      if (verdicts.size === MOST_VERDICTS) verdicts.clear();
      verdicts.set(key, verdict);
    }
    steps += STEPS_A_GRID + verdict.words;
    return verdict.worth;
  }

  /** Makes the grid's words worth nothing from now on. */
  function retire(grid: Grid): void {
    for (const { index } of generalSearch(grid, dictionary, anyLength).found) worths[index] = 0;
    verdicts.clear();
  }

  return { worthOf, retire, steps: () => steps };
}

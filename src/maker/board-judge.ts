import { indexOfWord } from '../dictionary/dictionary.ts';
import type { Lexicon } from '../dictionary/lexicon.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { scoreLength } from '../puzzle/scoring.ts';
import { countLetters, fold } from '../puzzle/spelling.ts';
import { fastSearch } from '../solver/fast-search.ts';
import { generalSearch } from '../solver/general-search.ts';

export interface Judging extends Pick<Puzzle, 'rules' | 'scoring'> {
  readonly quality: 'rich' | 'packed';
  readonly lexicon: Lexicon;
}

/**
 * A grid costs these steps, and one for each of its words. Both searches find the same words, so a seed
 * gives one board on every machine, with WebAssembly or without.
 */
const STEPS_A_GRID = 300;
/** Annealing keeps trying the same few changes to a good grid, so about half of its grids are repeats. */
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

  function learn(index: number, word: string): void {
    const { common, rude } = lexicon.describe(word);
    const letters = countLetters(word);
    if (rude || letters < rules.min) worths[index] = 0;
    else worths[index] = quality === 'rich' ? Number(common) : scoreLength(letters, scoring);
  }

  /** The places of the grid's words, each of which then has its worth. */
  function wordsIn(grid: Grid): number[] {
    const indexes: number[] = [];
    const isDone = fastSearch(grid, dictionary, anyLength, (found, count) => {
      for (let i = 0; i < count; i++) {
        const index = found.indexOf(i);
        if (worths[index] === UNKNOWN) learn(index, fold(found.textOf(i, grid.tiles), dictionary.language));
        indexes.push(index);
      }
    });
    if (isDone) return indexes;
    return generalSearch(grid, dictionary, anyLength).found.map(({ word }) => {
      const index = indexOfWord(dictionary, word);
      if (worths[index] === UNKNOWN) learn(index, word);
      return index;
    });
  }

  function worthOf(grid: Grid): number {
    const key = `${grid.width} ${grid.tiles.join()}`;
    let verdict = verdicts.get(key);
    if (!verdict) {
      const words = wordsIn(grid);
      verdict = { worth: words.reduce((sum, index) => sum + worths[index]!, 0), words: words.length };
      if (verdicts.size === MOST_VERDICTS) verdicts.clear();
      verdicts.set(key, verdict);
    }
    steps += STEPS_A_GRID + verdict.words;
    return verdict.worth;
  }

  /** Makes the grid's words worth nothing from now on. */
  function retire(grid: Grid): void {
    for (const index of wordsIn(grid)) worths[index] = 0;
    verdicts.clear();
  }

  return { worthOf, retire, steps: () => steps };
}

import { columnOf, rowOf, rowsOf, type Cell, type Grid } from '../core/puzzle/grid.ts';
import { lettersAlong, type Path } from '../core/puzzle/path.ts';
import type { Puzzle } from '../core/puzzle/puzzle.ts';
import type { Solution } from '../core/puzzle/solution.ts';
import { capitals, fold, splitLetters } from '../core/puzzle/spelling.ts';
import { BLOCKED, formatTile } from '../core/puzzle/tile.ts';
import type { Near } from '../core/solver/near.ts';

export interface Result extends Puzzle {
  readonly solution: Solution;
  /** Whether the answers come from a built-in dictionary, which tells goal words from bonus words. */
  readonly hasGoal?: boolean;
  readonly near?: readonly Near[];
  /** Sets of folded words that use every cell, if they were asked for. */
  readonly covers?: readonly (readonly string[])[];
  /** The unsure cells, if the grid was read from a picture. */
  readonly doubtful?: readonly Cell[];
}

const WORDS_A_LINE = 10;

const totalScore = ({ answers }: Solution): number => answers.reduce((sum, { score }) => sum + score, 0);

export function formatJson(solved: Result): string {
  const { kind, grid, targets, rules, scoring, language, names, solution, covers } = solved;
  // A word that is in the grid is spelled everywhere as its tiles spell it, accents and all.
  const spellings = new Map([
    ...targets.map(({ text }) => [fold(text, language), capitals(text, language)] as const),
    ...solution.answers.map(({ word, path }) => [word, lettersAlong(grid, path)] as const),
  ]);
  const spell = (word: string) => spellings.get(word) ?? word;
  const placesOf = (path: Path) => path.map((cell) => [rowOf(grid, cell), columnOf(grid, cell)]);
  const near = solved.near?.map(({ word, path, cell, tile }) => ({
    word: spell(word),
    path: placesOf(path),
    cell: placesOf([cell])[0],
    tile,
  }));
  const words = solution.answers.map(({ word, score, path }) => ({
    word: spell(word),
    score,
    path: placesOf(path),
  }));
  const goal = solution.answers.filter(({ common, rude }) => common && !rude).map(({ word }) => spell(word));
  const result = {
    kind: kind === 'mosaic' ? kind : undefined,
    rows: rowsOf(grid).map((row) => row.map((tile) => tile || BLOCKED)),
    targets: targets.map(({ text }) => spell(fold(text, language))),
    words: words.sort((a, b) => (a.word < b.word ? -1 : 1)),
    goal: solved.hasGoal ? goal.sort() : undefined,
    missing: solution.missing.map(spell),
    near: near?.length ? near : undefined,
    undecided: solution.undecided.map(spell),
    score: totalScore(solution),
    doubtful: solved.doubtful && placesOf(solved.doubtful),
    covers: covers?.map((cover) => cover.map(spell)),
    rules,
    scoring,
    language,
    names,
  };
  return `${JSON.stringify(result)}\n`;
}

function boxLines(grid: Grid): string[] {
  const width = Math.max(2, ...grid.tiles.map((tile) => splitLetters(tile).length));
  const rule = `+${`${'-'.repeat(width + 2)}+`.repeat(grid.width)}`;
  const cell = (tile: string) => ' '.repeat(width - splitLetters(tile).length) + formatTile(tile);
  return [
    rule,
    ...rowsOf(grid).flatMap((row) => [`| ${row.map((tile) => cell(tile || BLOCKED)).join(' | ')} |`, rule]),
  ];
}

function listLines(words: readonly string[]): string[] {
  const count = Math.ceil(words.length / WORDS_A_LINE);
  return Array.from({ length: count }, (_, line) => {
    const text = words.slice(line * WORDS_A_LINE, (line + 1) * WORDS_A_LINE).join(', ');
    return line < count - 1 ? `${text},` : text;
  });
}

const section = (heading: string, lines: readonly string[]): string =>
  `   ${heading}\n   -----\n${lines.map((line) => `      ${line}\n`).join('')}\n`;

export function formatPrintout({ grid, targets, language, solution, covers }: Result): string {
  const spellings = new Map([
    ...targets.map(({ text }) => [fold(text, language), text] as const),
    ...solution.answers.map(({ word, spelling }) => [word, spelling] as const),
  ]);
  const spell = (words: readonly string[]) => words.map((word) => spellings.get(word) ?? word.toLowerCase());
  const ifAny = (heading: string, words: readonly string[]) =>
    words.length > 0 ? section(heading, listLines(spell(words))) : '';
  return [
    section('Board', boxLines(grid)),
    section('Words', listLines(solution.answers.map(({ spelling }) => spelling))),
    ifAny('Not in the grid', solution.missing),
    ifAny('Undecided', solution.undecided),
    covers
      ? section(
          'Using every cell',
          covers.length > 0 ? covers.map((cover) => spell(cover).join(' + ')) : ['none'],
        )
      : '',
    `   Total words found: ${solution.answers.length}\n`,
    `   Total score: ${totalScore(solution)}\n`,
  ].join('');
}

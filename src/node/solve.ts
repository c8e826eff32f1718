import { createLexicon } from '../core/dictionary/lexicon.ts';
import type { WordData } from '../core/dictionary/word-data.ts';
import { inLikelyLanguage } from '../read/text/likely-language.ts';
import { readPuzzle } from '../read/text/read-puzzle.ts';
import { readWordList } from '../read/text/word-list.ts';
import { rollGrid } from '../make/generator/boards.ts';
import { DICE } from '../core/puzzle/dice.ts';
import { columnOf, rowOf, type Cell } from '../core/puzzle/grid.ts';
import { InputError } from '../core/puzzle/input-error.ts';
import { plural } from '../core/puzzle/plural.ts';
import { createPuzzle, hasTargets, type Puzzle, type PuzzleParts } from '../core/puzzle/puzzle.ts';
import { createRandom } from '../core/puzzle/random.ts';
import type { Solution } from '../core/puzzle/solution.ts';
import { findCovers } from '../core/solver/covers.ts';
import { findNear } from '../core/solver/near.ts';
import { placeTargets } from '../core/solver/place-targets.ts';
import { solveWithLexicon } from '../core/solver/solve.ts';
import { builtInWords, load, loadTargets } from './files.ts';
import { print, report, STATUS, type Host } from './host.ts';
import type { Options } from './options.ts';
import { formatJson, formatPrintout } from './output.ts';
import type { FileReading } from './reader.ts';

const MAX_COVERS = 10_000;

export async function solve(options: Options, host: Host): Promise<number> {
  const { qu, language } = options;
  const { puzzle, stated, doubtful } = await load<FileReading>(
    options.file,
    'puzzle',
    host,
    (text) => readPuzzle(text, { qu, language }),
    async (bytes) => (await import('./reader.ts')).readPuzzleFile(bytes, options, host),
  );
  return answer({ ...puzzle, rules: stated }, options, builtInWords(host), host, doubtful);
}

export async function roll(options: Options, host: Host): Promise<number> {
  const { dice = 'modern', language = 'en', seed = host.newSeed() } = options;
  const data = builtInWords(host);
  const grid = rollGrid(dice, language, await data.letterWeights(language), createRandom(seed));
  return answer({ grid, scoring: DICE[dice].scoring, rules: { min: DICE[dice].min } }, options, data, host);
}

/** The flags go over what the puzzle states, and the defaults under both. */
async function withFlags(parts: PuzzleParts, options: Options, host: Host): Promise<Puzzle> {
  const { paths, revisit, min, max, names, language, targets } = options;
  return (language ? createPuzzle : inLikelyLanguage)({
    ...parts,
    ...(names && { names }),
    ...(language && { language }),
    ...(targets !== undefined && {
      targets: (await loadTargets(targets, host, language ?? parts.language, parts.grid)).targets,
    }),
    rules: {
      ...parts.rules,
      ...(paths && { paths }),
      ...(revisit && { revisit }),
      ...(min !== undefined && { min }),
      ...(max !== undefined && { max }),
    },
  });
}

function readDictionary(text: string) {
  const { words, skipped } = readWordList(text);
  if (words.length === 0) throw new InputError('There are no words in this list.');
  const message =
    skipped === 1
      ? '1 entry is not a word, and was skipped.'
      : `${skipped} entries are not words, and were skipped.`;
  return { words, warnings: skipped > 0 ? [{ message }] : [] };
}

async function solutionOf(puzzle: Puzzle, { words }: Options, data: WordData, host: Host): Promise<Solution> {
  const list = words === undefined ? null : await load(words, 'list', host, readDictionary);
  if (hasTargets(puzzle)) {
    if (list) report(host, 'warning: --words is not used, because the puzzle has its own words to find.');
    return placeTargets(puzzle);
  }
  const lexicon = list
    ? createLexicon(list.words, [], puzzle.language)
    : await data.lexicon(puzzle.language, { names: puzzle.names });
  return solveWithLexicon(puzzle, lexicon);
}

async function answer(
  parts: PuzzleParts,
  options: Options,
  data: WordData,
  host: Host,
  doubtful?: readonly Cell[],
): Promise<number> {
  const puzzle = await withFlags(parts, options, host);
  const solution = await solutionOf(puzzle, options, data, host);
  const sets =
    options.useAll &&
    findCovers(puzzle, solution, options.useAll, await data.phrases(puzzle.language), { limit: MAX_COVERS });
  const hasGoal = !hasTargets(puzzle) && options.words === undefined;
  const near = findNear(puzzle, solution);
  const result = {
    ...puzzle,
    solution,
    near,
    hasGoal,
    doubtful,
    covers: sets?.covers.map(({ words }) => words),
  };
  print(host, options.json ? formatJson(result) : formatPrintout(result));

  for (const { word, cell, tile } of near) {
    const place = `row ${rowOf(puzzle.grid, cell) + 1}, column ${columnOf(puzzle.grid, cell) + 1}`;
    report(host, `warning: "${word}" is not in the grid, but would be if ${place} were ${tile}.`);
  }
  const gaps = [
    solution.undecided.length > 0 &&
      `The search was cut short for ${plural(solution.undecided.length, 'word')}.`,
    sets?.stoppedEarly && 'The search for sets that use every cell stopped early, so there may be more.',
    sets &&
      sets.total > sets.covers.length &&
      `Only the likeliest ${plural(sets.covers.length, 'set')} are listed.`,
  ].filter((gap) => typeof gap === 'string');
  for (const gap of gaps) report(host, gap);
  return gaps.length > 0 ? STATUS.incomplete : STATUS.done;
}

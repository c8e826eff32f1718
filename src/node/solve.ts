import { describePlace } from '../app/messages/names.ts';
import { say } from '../app/messages/say.ts';
import { createLexicon } from '../core/dictionary/lexicon.ts';
import type { WordData } from '../core/dictionary/word-data.ts';
import { inLikelyLanguage, readPuzzle } from '../read/text/read-puzzle.ts';
import { readWordList } from '../read/text/word-list.ts';
import { rollGrid } from '../make/generator/boards.ts';
import { DICE } from '../core/puzzle/dice.ts';
import type { Cell } from '../core/puzzle/grid.ts';
import { createPuzzle, type Puzzle, type PuzzleKind, type PuzzleParts } from '../core/puzzle/puzzle.ts';
import { createRandom } from '../core/puzzle/random.ts';
import { findCovers } from '../core/solver/covers.ts';
import { findNear } from '../core/solver/near.ts';
import { placeTargets } from '../core/solver/place-targets.ts';
import { solveWithLexicon } from '../core/solver/solve.ts';
import { builtInWords, load, loadTargets } from './files.ts';
import { badInput, print, report, STATUS, type Host } from './host.ts';
import type { Options } from './options.ts';
import { formatJson, formatPrintout, type Result } from './output.ts';
import type { FileReading } from './reader.ts';
import { note } from '../core/puzzle/note.ts';

const MAX_COVERS = 10_000;

export async function solve(options: Options, host: Host): Promise<number> {
  const { qu, language } = options;
  const { puzzle, stated, doubtful } = await load<FileReading>(
    options.file,
    { kind: 'puzzle', language },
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

/** A flag overrides what the puzzle states, and the defaults fill in the rest. */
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
  if (words.length === 0) throw badInput('There are no words in this list.');
  return { words, warnings: skipped > 0 ? [{ message: note('entries-skipped', skipped) }] : [] };
}

type Solver = (
  puzzle: Puzzle,
  data: WordData,
  host: Host,
  ownWords?: readonly string[],
) => Promise<Pick<Result, 'solution' | 'hasGoal'>>;

const fromDictionary: Solver = async (puzzle, data, _, ownWords) => {
  const lexicon = ownWords
    ? createLexicon(ownWords, [], puzzle.language)
    : await data.lexicon(puzzle.language, { names: puzzle.names });
  return { solution: solveWithLexicon(puzzle, lexicon), hasGoal: !ownWords };
};

const fromTargets: Solver = async (puzzle, _, host, ownWords) => {
  if (ownWords) report(host, 'warning: --words is not used, because the puzzle has its own words to find.');
  return { solution: placeTargets(puzzle) };
};

export const SOLVERS: Record<PuzzleKind, Solver> = {
  board: fromDictionary,
  search: fromTargets,
  mosaic: fromTargets,
};

async function answer(
  parts: PuzzleParts,
  options: Options,
  data: WordData,
  host: Host,
  doubtful?: readonly Cell[],
): Promise<number> {
  const puzzle = await withFlags(parts, options, host);
  const list =
    options.words === undefined
      ? undefined
      : await load(options.words, { kind: 'list', language: puzzle.language }, host, readDictionary);
  const { solution, hasGoal } = await SOLVERS[puzzle.kind](puzzle, data, host, list?.words);
  const sets =
    options.useAll &&
    findCovers(puzzle, solution, options.useAll, await data.phrases(puzzle.language), { limit: MAX_COVERS });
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
    const place = describePlace(puzzle.grid, cell);
    report(host, `warning: "${word}" is not in the grid, but would be if ${place} were ${tile}.`);
  }
  const gaps = [
    solution.undecided.length > 0 && say(note('search-cut-short', solution.undecided.length)),
    sets?.stoppedEarly && 'The search for sets that use every cell stopped early, so there may be more.',
    sets &&
      sets.total > sets.covers.length &&
      `Only the likeliest ${MAX_COVERS.toLocaleString('en')} sets are listed.`,
  ].filter((gap) => typeof gap === 'string');
  for (const gap of gaps) report(host, gap);
  return gaps.length > 0 ? STATUS.incomplete : STATUS.done;
}

import { formatPuzzle } from '../formats/puzzle-file.ts';
import { makePuzzle, type Made } from '../maker/make-puzzle.ts';
import { describeUnplaced, type MakeRequest } from '../maker/options.ts';
import { DIRECTIONS } from '../puzzle/directions.ts';
import { MAX_MADE_SIDE } from '../puzzle/limits.ts';
import type { Target } from '../puzzle/puzzle.ts';
import { fold } from '../puzzle/spelling.ts';
import { placeTargets } from '../solver/place-targets.ts';
import { makeThemePuzzle } from '../themes/theme-puzzle.ts';
import { builtInWords, loadTargets } from './files.ts';
import { print, report, STATUS, type Host } from './host.ts';
import type { Options } from './options.ts';
import { formatJson } from './output.ts';
import { findTheme } from './themes.ts';

const USUAL_SIZE = { height: 15, width: 15 };
const LARGEST_SIZE = { height: MAX_MADE_SIDE, width: MAX_MADE_SIDE };

/** `listed` has the words that were not placed too. */
type MadeFromList = Made & { readonly listed: readonly Target[] };

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export async function make(options: Options, host: Host): Promise<number> {
  const { puzzle, solution, unplaced, notes, listed } = await (options.theme === undefined
    ? fromFile(options, host)
    : fromTheme(options.theme, options, host));
  const missing = unplaced.map(({ target }) => fold(target.text)).sort();
  print(
    host,
    options.json
      ? formatJson({ ...puzzle, targets: listed, solution: { ...solution, missing } })
      : formatPuzzle(puzzle),
  );
  for (const word of unplaced) report(host, describeUnplaced(word));
  for (const note of notes) report(host, `warning: ${note}`);
  return unplaced.length > 0 ? STATUS.incomplete : STATUS.done;
}

async function fromFile(options: Options, host: Host): Promise<MadeFromList> {
  const { targets, title: listTitle } = await loadTargets(options.file, host);
  const { title = listTitle, paths = 'straight', language = 'en', seed = host.newSeed(), size } = options;
  const rudeWords = await builtInWords(host).wordsToAvoid(language);
  const request: MakeRequest = {
    title: oneLine(title),
    targets,
    size: size ?? USUAL_SIZE,
    paths,
    directions: DIRECTIONS,
    shape: 'rectangle',
    message: '',
    language,
    seed,
  };
  if (options.mosaic) {
    const made = makePuzzle({ ...request, kind: 'mosaic', size: size ?? 'smallest' }, rudeWords);
    // The key word leads, wherever it stood in the list.
    return { ...made, listed: [...made.puzzle.targets, ...made.unplaced.map(({ target }) => target)] };
  }
  const first = makePuzzle(request, rudeWords);
  const made =
    size || first.unplaced.length === 0 ? first : makePuzzle({ ...request, size: LARGEST_SIZE }, rudeWords);
  return { ...made, listed: targets };
}

async function fromTheme(name: string, options: Options, host: Host): Promise<MadeFromList> {
  const { title, size, paths, seed = host.newSeed() } = options;
  const theme = await findTheme(name, host);
  const way = options.mosaic ? 'mosaic' : 'hard';
  const made = makeThemePuzzle(
    { theme, way, seed, size, paths },
    await builtInWords(host).wordsToAvoid('en'),
  );
  const puzzle = { ...made, title: oneLine(title ?? made.title) };
  return { puzzle, solution: placeTargets(puzzle), unplaced: [], notes: [], listed: puzzle.targets };
}

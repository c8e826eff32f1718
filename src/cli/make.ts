import { formatPuzzle } from '../formats/puzzle-file.ts';
import { makePuzzle } from '../maker/make-puzzle.ts';
import { describeUnplaced } from '../maker/options.ts';
import { DIRECTIONS } from '../puzzle/directions.ts';
import { MAX_MADE_SIDE } from '../puzzle/limits.ts';
import { fold } from '../puzzle/spelling.ts';
import { builtInWords, loadTargets } from './files.ts';
import { print, report, STATUS, type Host } from './host.ts';
import type { Options } from './options.ts';
import { formatJson } from './output.ts';

const USUAL_SIZE = { height: 15, width: 15 };
const LARGEST_SIZE = { height: MAX_MADE_SIDE, width: MAX_MADE_SIDE };

export async function make(options: Options, host: Host): Promise<number> {
  const { targets, title: listTitle } = await loadTargets(options.file, host);
  const { title = listTitle, paths = 'straight', language = 'en', seed = host.newSeed() } = options;
  const rudeWords = await builtInWords(host).wordsToAvoid(language);
  const request = { title: title.replace(/\s+/g, ' ').trim(), targets, paths, language, seed };
  const makeAt = (size: typeof USUAL_SIZE) =>
    makePuzzle({ ...request, size, directions: DIRECTIONS, shape: 'rectangle', message: '' }, rudeWords);

  const first = makeAt(options.size ?? USUAL_SIZE);
  const { puzzle, solution, unplaced, notes } =
    options.size || first.unplaced.length === 0 ? first : makeAt(LARGEST_SIZE);
  const missing = unplaced.map(({ target }) => fold(target.text)).sort();
  print(
    host,
    options.json
      ? formatJson({ ...puzzle, targets, solution: { ...solution, missing } })
      : formatPuzzle(puzzle),
  );
  for (const word of unplaced) report(host, describeUnplaced(word));
  for (const note of notes) report(host, `warning: ${note}`);
  return unplaced.length > 0 ? STATUS.incomplete : STATUS.done;
}

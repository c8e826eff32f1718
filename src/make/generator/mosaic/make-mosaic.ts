import { type Grid, columnOf, emptyGrid, rowOf } from '../../../core/puzzle/grid.ts';
import { InputError } from '../../../core/puzzle/input-error.ts';
import { inGridLetters } from '../../../core/puzzle/lettering.ts';
import { MAX_BOARD_SIDE } from '../../../core/puzzle/limits.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { createPuzzle, type Puzzle, type Target } from '../../../core/puzzle/puzzle.ts';
import { createRandom, type Random } from '../../../core/puzzle/random.ts';
import { areNested, liesInside, shuffleWithHandicap, wordsOfLength } from '../choose-words.ts';
import { entryOf } from '../draft.ts';
import { createWordTree } from '../line-runs.ts';
import { LEAST_OPEN, type MakeRequest, type Size } from '../options.ts';
import { layMosaic, type Layout } from './lay-mosaic.ts';
import type { Path } from '../../../core/puzzle/path.ts';
import { BLOCKED } from '../../../core/puzzle/tile.ts';

/** A target, with its word in grid letters. */
type Spelled = Target & { readonly word: string };

/** The words for one attempt, the key word first, and the size of their grid. */
interface Plan {
  readonly size: Size;
  readonly targets: readonly Spelled[];
}

interface Patience {
  readonly attempts?: number;
  readonly onProgress?: (fraction: number) => void;
}

const ATTEMPTS = 12;
/** A sound mosaic with a blemish is kept if this many attempts give none better. */
const FUSSY_ATTEMPTS = 3;
/** Each attempt gets this many more than the last: a fresh start is often quicker than a long search. */
const ROUNDS_A_WORD = 25;
/** How many sizes take turns once the nearest has had half of the attempts. */
const SIZES_TRIED = 3;
const CLASHES_NAMED = 5;
const PAIRS_NAMED = 10;

const BOTH = new Intl.ListFormat('en-GB');
const lengthOf = ({ word }: Spelled): number => entryOf(word).length;
const lettersIn = (targets: readonly Spelled[]): number =>
  targets.reduce((sum, target) => sum + lengthOf(target), 0);
const nameSize = ({ height, width }: Size): string => `${height}×${width}`;

/**
 * Lays distinct words as a mosaic. It uses them all, unless they are more than a given size holds: then it
 * chooses. The key word is the first that can reach across. Throws if the words cannot be laid.
 */
export function makeMosaic(
  request: Pick<MakeRequest, 'title' | 'description' | 'targets' | 'size' | 'language' | 'spellOut' | 'seed'>,
  rudeWords: readonly string[],
  { attempts = ATTEMPTS, onProgress }: Patience = {},
): Puzzle {
  const { title, description = '', size, language, seed } = request;
  const targets = request.targets.map((target) => ({ ...target, word: inGridLetters(target.text, request) }));
  const random = createRandom(`mosaic ${seed}`);
  const rudeTree = createWordTree(rudeWords);
  const mustChoose = size !== 'smallest' && lettersIn(targets) > cellsIn(size);
  const planFor = mustChoose ? chooser(targets, size, random) : planner(targets, size, attempts);
  const listed = targets.map(({ word }) => word);
  const sound: { grid: Grid; targets: readonly Spelled[]; blemishes: number }[] = [];
  const clashes: Layout['clashes'][number][] = [];

  for (let attempt = 0; attempt < attempts && sound.length < FUSSY_ATTEMPTS; attempt++) {
    onProgress?.(attempt / attempts);
    const plan = planFor(attempt);
    const words = plan.targets.map(({ word }) => word);
    const layout = layMosaic({
      frame: frameFor(plan.size, lettersIn(plan.targets)),
      words,
      lookAlikes: lookAlikesOf(words, listed),
      language,
      rudeTree,
      rounds: ROUNDS_A_WORD * words.length * (attempt + 1),
      random,
    });
    clashes.push(...(layout?.clashes.slice(0, CLASHES_NAMED) ?? []));
    if (layout?.clashes.length !== 0) continue;
    sound.push({ ...layout, targets: plan.targets });
    if (layout.blemishes === 0 || !mustChoose) break;
  }

  const [best] = sound.sort((a, b) => a.blemishes - b.blemishes);
  if (!best) throw new InputError(describeFailure(targets, clashes));
  return createPuzzle({
    kind: 'mosaic',
    title,
    description,
    language,
    grid: best.grid,
    targets: best.targets.map(({ text, clue, hidden }) => ({ text, clue, hidden })),
  });
}

/** The listed words that were not chosen, and the plurals of those that were, where they can be avoided at all. */
const lookAlikesOf = (words: readonly string[], listed: readonly string[]): string[] =>
  [...listed, ...words.map((word) => `${word}S`)].filter(
    (other) => !words.some((word) => other === word || liesInside(other, word)),
  );

function withKeyFirst(targets: readonly Spelled[], size: Size): Spelled[] {
  const key = targets.find((target) => lengthOf(target) >= shortSide(size));
  if (key && lengthOf(key) <= cellsIn(size)) return [key, ...targets.filter((target) => target !== key)];
  throw new InputError(
    key
      ? `The key word, "${key.text}", has more letters than a grid of ${nameSize(size)} has cells. Choose a larger grid.`
      : `No word is long enough to be the key word, which must reach across a grid of ${nameSize(size)}. Put one of ${shortSide(size)} letters or more first in the list.`,
  );
}

/** Plans that use every word. */
function planner(
  targets: readonly Spelled[],
  asked: Size | 'smallest',
  attempts: number,
): (attempt: number) => Plan {
  const letters = lettersIn(targets);
  if (asked !== 'smallest' && letters < cellsIn(asked) * LEAST_OPEN) {
    throw new InputError(
      `The words have ${plural(letters, 'letter')}, too few to fill ${nameSize(asked)}. Add words, or leave the size to be chosen.`,
    );
  }
  const sizes = asked === 'smallest' ? sizesFor(letters) : [asked];
  const [nearest] = sizes;
  if (!nearest) {
    throw new InputError(
      `The words have ${plural(letters, 'letter')}, past the limit of ${MAX_BOARD_SIDE}×${MAX_BOARD_SIDE} cells. Use fewer words, or give a size and some will be chosen.`,
    );
  }
  checkNoneNested(targets);
  const spannedBy = (length: number): Size[] => sizes.filter((size) => shortSide(size) <= length);
  const forFirstWord = spannedBy(lengthOf(targets[0]!)).filter((size) => !isStrip(size));
  const usable = forFirstWord.length > 0 ? forFirstWord : spannedBy(Math.max(...targets.map(lengthOf)));
  return (attempt) => {
    const turn = attempt < attempts / 2 ? 0 : attempt % Math.min(usable.length, SIZES_TRIED);
    const size = usable[turn] ?? nearest;
    return { size, targets: withKeyFirst(targets, size) };
  };
}

/** Plans that each take a fresh choice of words, which fill the grid or leave as few cells as they can. */
function chooser(targets: readonly Spelled[], size: Size, random: Random): () => Plan {
  const [key, ...others] = withKeyFirst(targets, size);
  const keyWord = key!.word;
  const byWord = new Map(others.map((target) => [target.word, target]));
  const listed = [...byWord.keys()];
  const usable = listed.filter((word) => !areNested(word, keyWord));
  // The fairest words are neither tiny nor sprawling, are not phrases, and hide no other word of the list.
  const handicaps = new Map(
    usable.map((word) => [
      word,
      (word.length < 4 ? 2 : 0) +
        Math.max(0, 5 - word.length, word.length - 8) * 0.12 +
        (byWord.get(word)!.text.includes(' ') ? 0.3 : 0) +
        (listed.some((other) => word !== other && word.includes(other)) ? 1 : 0),
    ]),
  );
  return () => {
    const order = shuffleWithHandicap(random, usable, (word) => handicaps.get(word)!);
    const longEnough = order.filter(({ length }) => length >= 4);
    for (let open = cellsIn(size); open >= Math.max(cellsIn(size) * LEAST_OPEN, lengthOf(key!)); open--) {
      const lacking = open - lengthOf(key!);
      const chosen = wordsOfLength(longEnough, lacking) ?? wordsOfLength(order, lacking);
      if (chosen) return { size, targets: [key!, ...others.filter(({ word }) => chosen.includes(word))] };
    }
    checkNoneNested(targets);
    throw new InputError(
      `No choice of these words fills ${nameSize(size)}. Try another size, or leave it to be chosen.`,
    );
  };
}

function checkNoneNested(targets: readonly Spelled[]): void {
  const words = targets.map(({ word }) => word);
  const pairs = words.flatMap((word, i) => {
    // A word and its reverse lie inside each other, and are named once.
    const outer = words.findIndex(
      (other, j) => liesInside(word, other) && (other.length > word.length || j < i),
    );
    if (outer < 0) return [];
    const how = words[outer]!.includes(word) ? '' : ' backwards';
    return `"${targets[i]!.text}" can be traced${how} in "${targets[outer]!.text}"`;
  });
  if (pairs.length === 0) return;
  const more = pairs.length > PAIRS_NAMED ? `; and ${pairs.length - PAIRS_NAMED} more` : '';
  throw new InputError(
    `Each word of a mosaic has only one place, so these clash: ${pairs.slice(0, PAIRS_NAMED).join('; ')}${more}. Change or remove one of ${pairs.length > 1 ? 'each pair' : 'the two'}.`,
  );
}

/** Names the words that were most often to blame. */
function describeFailure(targets: readonly Spelled[], clashes: Layout['clashes']): string {
  const blamed = clashes.flat();
  const counts = targets.map(({ word }) => blamed.filter((other) => other === word).length);
  const most = Math.max(...counts);
  if (most === 0)
    return 'These words would not fill the grid with the key word reaching across it. Try another size or a longer key word.';
  const names = targets
    .map(({ text }, i) => ({ name: `"${text}"`, count: counts[i]! }))
    .filter(({ count }) => count * 3 >= most)
    .sort((a, b) => b.count - a.count)
    .slice(0, CLASHES_NAMED)
    .map(({ name }) => name);
  return names.length === 1
    ? `${names[0]} repeats its letters too often to have one clear place in a mosaic. Change or remove it.`
    : `${BOTH.format(names)} clash: in every grid that was tried, their letters spelled a word in a second place, or something rude. Change or remove one of them.`;
}

export const cellsIn = ({ height, width }: Size): number => height * width;
export const shortSide = ({ height, width }: Size): number => Math.min(height, width);
export const isStrip = ({ height, width }: Size): boolean => height > 2 * width;

/** Upright rectangles that hold the letters with no row to spare: the closest fit first, but strips last. */
export const sizesFor = (letters: number): Size[] =>
  Array.from({ length: MAX_BOARD_SIDE }, (_, i) => ({ height: Math.ceil(letters / (i + 1)), width: i + 1 }))
    .map(({ height, width }) => ({ height: Math.max(height, width), width: Math.min(height, width) }))
    .filter(({ height }) => height <= MAX_BOARD_SIDE)
    .sort(
      (a, b) => Number(isStrip(a)) - Number(isStrip(b)) || cellsIn(a) - cellsIn(b) || a.height - b.height,
    );

/** An empty grid with a cell for each letter. The others are blocked, from the corners inwards. */
export function frameFor(size: Size, letters: number): Grid {
  const grid = emptyGrid(size.height, size.width);
  const depthOf = (cell: number): number =>
    Math.min(rowOf(grid, cell), size.height - 1 - rowOf(grid, cell)) / size.height +
    Math.min(columnOf(grid, cell), size.width - 1 - columnOf(grid, cell)) / size.width;
  const spare = [...grid.tiles.keys()]
    .sort((a, b) => depthOf(a) - depthOf(b) || b - a)
    .slice(0, cellsIn(size) - letters);
  return { ...grid, tiles: grid.tiles.map((tile, cell) => (spare.includes(cell) ? BLOCKED : tile)) };
}

export function touchesOppositeSides(grid: Grid, path: Path): boolean {
  const spans = (places: number[], side: number): boolean => places.includes(0) && places.includes(side - 1);
  return (
    spans(
      path.map((cell) => rowOf(grid, cell)),
      grid.height,
    ) ||
    spans(
      path.map((cell) => columnOf(grid, cell)),
      grid.width,
    )
  );
}

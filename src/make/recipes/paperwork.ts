// Reads and writes a game's paperwork. A part that is damaged is passed over, and left as it is.
import * as v from 'valibot';
import { formatPuzzle, parsePuzzleFile } from '../../core/puzzle/file/puzzle-file.ts';
import { MAX_CLASS_SET } from '../generator/options.ts';
import { SheetOptions } from '../print/options.ts';
import { createGrid, rowsOf, type Grid } from '../../core/puzzle/grid.ts';
import type { Puzzle } from '../../core/puzzle/puzzle.ts';
import { Recipe, sameLayout, wholeNumber } from './recipe.ts';

export const PrintOptions = v.object({
  ...SheetOptions.entries,
  /** One, the number in a class set, or one for each level. */
  grids: v.union([wholeNumber(1, MAX_CLASS_SET), v.literal('levels')]),
  /** The class set to go back to from the levels. */
  classSize: v.optional(wholeNumber(1, MAX_CLASS_SET)),
});
export type PrintOptions = Readonly<v.InferOutput<typeof PrintOptions>>;

const Setup = v.object({
  options: PrintOptions,
  /** `gave` is the fingerprint of the puzzle that the recipe gave. */
  made: v.optional(v.object({ recipe: Recipe, gave: v.number() })),
});
export type Setup = v.InferOutput<typeof Setup>;

const StoredVersion = v.object({
  at: wholeNumber(0, 8e15),
  puzzle: v.string(),
  options: PrintOptions,
  grids: v.pipe(v.array(v.string()), v.maxLength(MAX_CLASS_SET)),
});

/** A puzzle as it was printed. */
export interface Version {
  readonly at: number;
  readonly puzzle: Puzzle;
  readonly options: PrintOptions;
  /** Of its class set or levels. They are stored as letters, since a seed's grid may change with the word lists. */
  readonly grids: readonly Grid[];
}

export function readSetup(data: unknown): Setup | null {
  const result = v.safeParse(Setup, data);
  return result.success ? result.output : null;
}

const formatGrid = (grid: Grid): string => rowsOf(grid).join('/');
const parseGrid = (text: string): Grid => createGrid(text.split('/').map((row) => row.split(',')));

/** The latest first. */
export const readVersions = (printed: readonly unknown[] = []): Version[] =>
  printed
    .flatMap((data) => {
      try {
        const { puzzle, grids, ...rest } = v.parse(StoredVersion, data);
        return { ...rest, puzzle: parsePuzzleFile(puzzle), grids: grids.map(parseGrid) };
      } catch {
        return [];
      }
    })
    .sort((a, b) => b.at - a.at);

export const formatVersion = ({ puzzle, grids, ...rest }: Version) => ({
  ...rest,
  puzzle: formatPuzzle(puzzle),
  grids: grids.map(formatGrid),
});

/** The most grids of this kind that have been printed for these words. */
export function gridsPrinted(
  versions: readonly Version[],
  puzzle: Puzzle,
  grids: PrintOptions['grids'],
): readonly Grid[] {
  return versions
    .filter(
      (version) =>
        (version.options.grids === 'levels') === (grids === 'levels') && sameLayout(version.puzzle, puzzle),
    )
    .reduce<readonly Grid[]>(
      (most, version) => (version.grids.length > most.length ? version.grids : most),
      [],
    );
}

/** Whether printing this would add nothing to what is kept. */
export const isKept = (versions: readonly Version[], { puzzle, options, grids }: Version): boolean =>
  versions.some((version) => formatPuzzle(version.puzzle) === formatPuzzle(puzzle)) &&
  gridsPrinted(versions, puzzle, options.grids).length >= grids.length;

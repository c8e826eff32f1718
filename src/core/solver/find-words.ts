import type { Dictionary } from '../dictionary/dictionary.ts';
import type { Grid } from '../puzzle/grid.ts';
import { lettersAlong } from '../puzzle/path.ts';
import type { Rules } from '../puzzle/rules.ts';
import { scoreLength } from '../puzzle/scoring.ts';
import { countLetters } from '../puzzle/spelling.ts';
import { fastSearch } from './fast-search.ts';
import { completeRules, searchToTheEnd } from './library-search.ts';

/** Counted from 0. */
type Place = readonly [row: number, column: number];

export interface FoundWord {
  /** The tiles along the path, joined. */
  readonly word: string;
  readonly score: number;
  readonly path: readonly Place[];
}

/** Each cell's place, by the grid's width. Paths share them, so they are frozen. */
const placesByWidth: Place[][] = [];

function placesIn({ width, tiles }: Grid): readonly Place[] {
  const places = (placesByWidth[width] ??= []);
  for (let cell = places.length; cell < tiles.length; cell++) {
    places.push(Object.freeze([Math.floor(cell / width), cell % width]));
  }
  return places;
}

/** Every word of the dictionary that the grid holds, each once, in no set order. */
export function findWords(grid: Grid, dictionary: Dictionary, rules?: Partial<Rules>): FoundWord[] {
  const allRules = completeRules(rules);
  const places = placesIn(grid);
  const words: FoundWord[] = [];
  const isDone = fastSearch(grid, dictionary, allRules, (found, count) => {
    for (let i = 0; i < count; i++) {
      const score = scoreLength(found.lettersOf(i));
      words.push({ word: found.textOf(i, grid.tiles), score, path: found.pathOf(i, places) });
    }
  });
  if (isDone) return words;
  return searchToTheEnd(grid, dictionary, allRules).map(({ word, path }) => ({
    word: lettersAlong(grid, path),
    score: scoreLength(countLetters(word)),
    path: path.map((cell) => places[cell]!),
  }));
}

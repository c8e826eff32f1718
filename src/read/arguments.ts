// The library may be called from plain JavaScript, with anything. The searches' checks run for every
// board that is scored, so they are written out, where a schema would cost as much as the search.
import type { Dictionary } from '../core/dictionary/dictionary.ts';
import { isList, isObject, isText } from './text/json.ts';
import { quote } from '../core/puzzle/file/lines.ts';
import type { Grid } from '../core/puzzle/grid.ts';
import { InputError } from '../core/puzzle/input-error.ts';
import { DICTIONARY_RULES, type Rules } from '../core/puzzle/rules.ts';
import * as v from 'valibot';
import { DIRECTIONS } from '../core/puzzle/directions.ts';
import { LANGUAGE_CODES } from '../core/puzzle/languages.ts';
import type { Puzzle } from '../core/puzzle/puzzle.ts';
import { SCORINGS } from '../core/puzzle/scoring.ts';

function describe(value: unknown): string {
  if (isText(value)) return `the string ${quote(value)}`;
  if (isList(value)) return 'an array';
  if (value instanceof Promise) return 'a promise';
  if (ArrayBuffer.isView(value)) return 'bytes';
  if (typeof value === 'function') return 'a function';
  return isObject(value) ? 'an object' : String(value);
}

export function refuse(what: string, wanted: string, value: unknown): never {
  throw new InputError(`${what} should be ${wanted}, not ${describe(value)}.`);
}

const isIterable = (value: unknown): value is Iterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

/** A string is iterable too, but its items are letters. A number among words is left out, like "42". */
export function* checkedWords(words: unknown): Iterable<string> {
  const refuseList = () => refuse('The words', 'an array or other iterable of strings', words);
  if (!isIterable(words) || words instanceof String || ArrayBuffer.isView(words)) return refuseList();
  let [entries, strings] = [0, 0];
  for (const word of words) {
    entries++;
    if (typeof word === 'number') continue;
    strings++;
    yield isText(word) ? word : refuse(`Word ${entries}`, 'a string', word);
  }
  if (entries > 0 && strings === 0) throw new InputError('The words should be strings, not numbers.');
}

/** A row may also be a string, with a tile in each letter. */
export function checkRows(rows: unknown): void {
  if (!isList(rows)) refuse('The rows', 'an array of arrays of tiles', rows);
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (isText(row)) continue;
    if (!isList(row)) refuse(`Row ${index + 1}`, 'an array of tiles', row);
    for (const tile of row) if (!isText(tile)) refuse(`Each tile of row ${index + 1}`, 'a string', tile);
  }
}

const isSide = (side: unknown): side is number => Number.isInteger(side) && Number(side) > 0;

/** Goes by shape, so that a grid may be stored as JSON or sent to a worker. */
export function isGrid(grid: unknown): grid is Grid {
  if (!isObject(grid)) return false;
  const { height, width, tiles } = grid;
  if (!isSide(height) || !isSide(width) || !isList(tiles) || tiles.length !== height * width) return false;
  for (const tile of tiles) if (!isText(tile)) return false;
  return true;
}

export const checkedGrid = (grid: unknown): Grid =>
  isGrid(grid) ? grid : refuse('The grid', 'one from createGrid, or the grid of a puzzle', grid);

const isDictionary = (value: unknown): value is Dictionary =>
  isObject(value) &&
  ArrayBuffer.isView(value.edges) &&
  isList(value.alphabet) &&
  value.letters instanceof Map;

export const checkedDictionary = (dictionary: unknown): Dictionary =>
  isDictionary(dictionary) ? dictionary : refuse('The dictionary', 'one from createDictionary', dictionary);

/** A length may be a numeral, as it comes from a form or a command line. */
function checkedLength(name: string, value: unknown): number {
  const length = isText(value) && value.trim() ? Number(value) : value;
  return typeof length === 'number' && !Number.isNaN(length) ? length : refuse(name, 'a number', value);
}

const FLAGS: readonly unknown[] = [true, false, 1, 0, null];

/** Whatever is not stated is as on a dice board. */
export function checkedRules(rules: unknown): Rules {
  if (rules === undefined) return DICTIONARY_RULES;
  if (!isObject(rules)) refuse('The rules', 'an object', rules);
  const { paths = DICTIONARY_RULES.paths, revisit = false, min = DICTIONARY_RULES.min, max = null } = rules;
  if (paths !== 'crooked' && paths !== 'straight') refuse('"paths"', '"crooked" or "straight"', paths);
  if (!FLAGS.includes(revisit)) refuse('"revisit"', 'true or false', revisit);
  return {
    paths,
    revisit: Boolean(revisit),
    min: checkedLength('"min"', min ?? 0),
    max: max === null ? null : checkedLength('"max"', max),
  };
}

const text = v.string('a string');
const flag = v.nullish(v.boolean('true or false'));
const oneOf = (choices: readonly string[]) => v.picklist(choices, choices.join(' or '));
const listOf = (item: v.GenericSchema) => v.array(item, 'an array');
const A_PART = 'as parsePuzzle gives it';

const PuzzleSchema = v.object(
  {
    grid: v.custom(isGrid, 'one from createGrid'),
    kind: v.optional(oneOf(['board', 'search', 'mosaic'])),
    title: text,
    description: v.nullish(text),
    rules: v.object(
      { paths: v.nonNullish(v.unknown(), A_PART), min: v.nonNullish(v.unknown(), A_PART) },
      A_PART,
    ),
    targets: listOf(v.object({ text, clue: text, hidden: flag }, A_PART)),
    language: oneOf(LANGUAGE_CODES),
    scoring: oneOf(SCORINGS),
    names: flag,
    directions: listOf(oneOf(DIRECTIONS)),
    message: text,
  } satisfies Record<keyof Puzzle, unknown>,
  A_PART,
);

export function checkPuzzle(puzzle: unknown): void {
  if (!isObject(puzzle)) refuse('The puzzle', 'an object, as parsePuzzle gives', puzzle);
  const [issue] = v.safeParse(PuzzleSchema, puzzle, { abortEarly: true }).issues ?? [];
  if (issue) refuse(`The puzzle's "${v.getDotPath(issue)}"`, issue.message, issue.input);
  checkedRules(puzzle.rules);
}

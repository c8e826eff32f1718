import * as v from 'valibot';
import { isObject } from '../formats/json.ts';
import { DIRECTIONS } from '../puzzle/directions.ts';
import { LANGUAGE_CODES } from '../puzzle/languages.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { SCORINGS } from '../puzzle/scoring.ts';
import { checkedRules, isGrid, refuse } from './arguments.ts';

const text = v.string('a string');
const flag = v.nullish(v.boolean('true or false'));
const oneOf = (choices: readonly string[]) => v.picklist(choices, choices.join(' or '));
const listOf = (item: v.GenericSchema) => v.array(item, 'an array');
const A_PART = 'as parsePuzzle gives it';

const PuzzleSchema = v.object(
  {
    grid: v.custom(isGrid, 'one from createGrid'),
    kind: v.optional(oneOf(['mosaic'])),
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

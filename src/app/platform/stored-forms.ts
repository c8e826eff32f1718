// What each stored record holds. Every one is checked, and brought up to date, here.
import * as v from 'valibot';
import { formatPuzzle, parsePuzzleFile } from '../../core/puzzle/file/puzzle-file.ts';
import { ORIGINS, wordsOf, type SavedGame } from '../../core/game/game.ts';
import { OPPONENTS, SIGHTS } from '../../core/game/match.ts';
import { HINT_STEPS } from '../../core/game/hints.ts';
import type { Records } from '../../core/game/records.ts';
import { fitsPuzzle } from '../../core/game/refit.ts';
import { PAPERS, THEMES, type Settings } from '../../core/game/settings.ts';
import { DICE_NAMES } from '../../core/puzzle/dice.ts';
import { LANGUAGE_CODES } from '../../core/puzzle/languages.ts';
import { MAX_SIDE } from '../../core/puzzle/limits.ts';
import { withoutFinals } from '../../core/puzzle/spelling.ts';
import { upgradeGame, upgradeRecords, upgradeSettings } from './migrations.ts';

export interface StoredForm<T> {
  /** Throws if the data is damaged. */
  readonly parse: (data: unknown, version: number) => T;
  readonly format: (value: T) => object;
}

export const between = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(
    v.number(),
    v.check((value) => Number.isInteger(value) && value >= least && value <= most),
  );
const count = between(0);
/** Stored words may keep Hebrew final letters, which folding does not. */
const folded = v.pipe(v.string(), v.transform(withoutFinals));
const words = v.array(folded);
const flag = v.optional(v.literal(true));
const DATE = /^\d{4}-\d\d-\d\d$/;
const isDate = (text: string) => DATE.test(text) && !Number.isNaN(Date.parse(text));
const date = v.pipe(v.string(), v.check(isDate));

const side = between(1, MAX_SIDE);
const clock = v.union([between(1), v.literal('sprint')]);
const board = {
  dice: v.union([v.picklist(DICE_NAMES), v.object({ height: side, width: side })]),
  language: v.picklist(LANGUAGE_CODES),
  quality: v.picklist(['rolled', 'rich', 'packed']),
  min: v.nullable(between(1)),
};
const category = v.union([v.string(), v.object({ ...board, clock, list: v.nullable(v.string()) })]);

const player = v.object({
  id: v.string(),
  name: v.string(),
  words: v.array(v.object({ word: folded, at: count })),
  hints: count,
  saw: v.picklist(SIGHTS),
});

const StoredGame = v.object({
  id: v.string(),
  origin: v.picklist(ORIGINS),
  puzzle: v.string(),
  found: v.array(
    v.object({
      word: folded,
      path: v.array(count),
      at: count,
      revealed: flag,
      waiting: flag,
      spare: flag,
      kept: flag,
    }),
  ),
  misses: count,
  help: v.object({
    assisted: v.boolean(),
    solved: v.boolean(),
    shown: words,
    hints: v.array(count),
    earned: v.optional(v.object({ word: folded, step: v.picklist(HINT_STEPS) })),
  }),
  playedMs: count,
  round: v.nullable(
    v.object({
      seconds: between(1),
      category,
      result: v.nullable(v.object({ words, score: v.nullable(count), assisted: v.boolean() })),
    }),
  ),
  paperwork: v.optional(v.object({ setup: v.string(), printed: v.array(v.string()) })),
  match: v.optional(
    v.object({
      id: v.string(),
      against: v.picklist(OPPONENTS),
      clock: v.union([clock, v.literal('race')]),
      cancel: v.boolean(),
      me: v.string(),
      name: v.string(),
      players: v.array(player),
    }),
  ),
  undone: words,
  tally: v.nullable(v.object({ found: count, total: count })),
  revision: count,
  savedAt: count,
});

export const GAME_FORM: StoredForm<SavedGame> = {
  parse(data, version) {
    const { tally, undone, revision, savedAt, ...stored } = v.parse(
      StoredGame,
      version === 1 ? upgradeGame(data) : data,
    );
    const puzzle = parsePuzzleFile(stored.puzzle);
    const { found } = stored;
    if (wordsOf(found).size < found.length || !found.every((word) => fitsPuzzle(puzzle, word))) {
      throw new Error('A found word does not fit its grid.');
    }
    return { game: { ...stored, puzzle }, tally, undone, revision, savedAt };
  },
  // Through the schema, so that equal games are equal text, whatever the order of their fields.
  format: ({ game, ...rest }) => v.parse(StoredGame, { ...game, ...rest, puzzle: formatPuzzle(game.puzzle) }),
};

const plainForm = <T extends object>(
  schema: v.GenericSchema<unknown, T>,
  upgrade: (data: unknown) => unknown,
): StoredForm<T> => ({
  parse: (data, version) => v.parse(schema, version === 1 ? upgrade(data) : data),
  format: (value) => value,
});

export const SETTINGS_FORM = plainForm<Settings>(
  v.object({
    theme: v.picklist(THEMES),
    familyFilter: v.boolean(),
    sound: v.boolean(),
    vibration: v.boolean(),
    earnedHelp: v.boolean(),
    paper: v.nullish(v.picklist(PAPERS), null),
    dailyLanguage: v.optional(board.language),
    board: v.object({ ...board, clock: v.nullable(clock) }),
  }),
  upgradeSettings,
);

export const RECORDS_FORM = plainForm<Records>(
  v.object({
    bests: v.array(v.object({ category, score: count, assisted: v.boolean(), date })),
    dailies: v.array(date),
    finished: v.optional(words, []),
    results: v.record(
      v.string(),
      v.object({
        found: count,
        total: count,
        bonus: count,
        longest: v.string(),
        rarest: v.string(),
        assisted: v.boolean(),
        solved: v.boolean(),
      }),
    ),
  }),
  upgradeRecords,
);

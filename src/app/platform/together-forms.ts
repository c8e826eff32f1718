// The stored records of playing together. They are apart from `stored-forms.ts` so as to load on demand.
import * as v from 'valibot';
import { formatPuzzle, parsePuzzleFile } from '../../core/puzzle/file/puzzle-file.ts';
import { OPPONENTS, SIGHTS } from '../../core/game/match.ts';
import { DICE_NAMES } from '../../core/puzzle/dice.ts';
import { PLAYABLE_CODES } from '../../core/puzzle/languages.ts';
import { MAX_PLAYERS } from '../../together/matches.ts';
import { RULINGS } from '../../together/scoring.ts';
import { STAGES, WAYS, type Table } from '../../together/table.ts';
import { ENDINGS, type Tally } from '../../together/tally.ts';
import { between, type StoredForm } from './stored-forms.ts';

const StoredTally = v.object({
  name: v.string(),
  meetings: v.array(
    v.object({
      id: v.string(),
      against: v.picklist(OPPONENTS),
      me: v.string(),
      helped: v.boolean(),
      results: v.array(v.object({ name: v.string(), ending: v.picklist(ENDINGS) })),
      players: v.optional(v.array(v.string())),
      earlier: v.optional(v.array(v.string())),
    }),
  ),
});

export const TALLY_FORM: StoredForm<Tally> = {
  parse: (data) => v.parse(StoredTally, data),
  format: (tally) => tally,
};

const StoredTable = v.pipe(
  v.object({
    id: v.string(),
    names: v.pipe(v.array(v.string()), v.maxLength(MAX_PLAYERS)),
    way: v.picklist(WAYS),
    dice: v.picklist(DICE_NAMES),
    language: v.picklist(PLAYABLE_CODES),
    seconds: between(1),
    target: between(1),
    past: v.array(v.array(between(0))),
    stage: v.picklist(STAGES),
    puzzle: v.nullable(v.pipe(v.string(), v.transform(parsePuzzleFile))),
    endsAt: v.number(),
    pausedAt: v.nullable(v.number()),
    turn: between(0),
    lists: v.array(v.object({ text: v.string(), hints: between(0), saw: v.picklist(SIGHTS) })),
    rulings: v.record(v.string(), v.picklist(RULINGS)),
    winner: v.optional(v.nullable(between(0))),
    onShow: v.optional(v.boolean()),
  }),
  v.check(({ names, lists, turn }) => lists.length === names.length && turn < names.length),
);

export const TABLE_FORM: StoredForm<Table> = {
  parse: (data) => v.parse(StoredTable, data),
  format: (table) => ({ ...table, puzzle: table.puzzle && formatPuzzle(table.puzzle) }),
};

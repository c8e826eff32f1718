// The records behind Me. Nothing reads them at start-up.
import * as v from 'valibot';
import { MEASURES, mergePlayed, MODES, type Played } from '../../core/game/played.ts';
import { mergeAwards, type Award } from '../../together/badges.ts';
import { between, count, date } from './play-kinds.ts';
import type { RecordKind } from './record.ts';

const StoredHistory = v.array(
  v.object({
    key: v.string(),
    game: v.string(),
    at: v.number(),
    date,
    mode: v.picklist(MODES),
    title: v.string(),
    measure: v.picklist(MEASURES),
    value: count,
    par: between(1),
    stars: between(0, 3),
    words: count,
    bonus: count,
    longest: v.string(),
    rarest: v.string(),
    assisted: v.boolean(),
  }),
);

/** A month in each record, with an id such as `2027-01`. */
export const HISTORY: RecordKind<readonly Played[]> = {
  name: 'history',
  growsOnly: true,
  parse: (data) => v.parse(StoredHistory, data),
  merge: mergePlayed,
};

export const AWARDS: RecordKind<readonly Award[]> = {
  name: 'badges',
  growsOnly: true,
  parse: (data) => v.parse(v.array(v.object({ id: v.string(), at: v.number(), on: v.string() })), data),
  merge: mergeAwards,
};

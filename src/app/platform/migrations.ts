// Turns the records of version 1 into those of version 2, which stored-forms.ts then validates.
import * as v from 'valibot';
import type { Category } from '../../core/game/round.ts';
import { DICE, DICE_NAMES } from '../../core/puzzle/dice.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../../core/puzzle/languages.ts';

const LABEL = /^(?:(\w+) )?(\d+)×(\d+)(?: board)?(?:, (rich|packed))?(?:, (.+))?, (\d+) min$/;

/** Version 1 knew a round by a label, as "Spanish 6×6, rich, 4 min", which may fit two sets of rules. */
function categoryOf(label: string, scoring?: string): Category {
  const [, name, rows, columns, shown, list = null, minutes] = LABEL.exec(label) ?? [];
  if (minutes === undefined) return label;
  const size = { height: Number(rows), width: Number(columns) };
  const language = LANGUAGE_CODES.find((code) => LANGUAGES[code].name === name) ?? 'en';
  const sets = DICE_NAMES.filter((set) =>
    language === 'en'
      ? label.startsWith(`${DICE[set].title},`)
      : DICE[set].scoring !== 'standard' && `${rows}×${columns}` === `${DICE[set].side}×${DICE[set].side}`,
  );
  if (language !== 'en' && sets.length > 0 && scoring === undefined) return label;
  const dice = sets.find((set) => language === 'en' || DICE[set].scoring === scoring) ?? size;
  const quality = shown === 'rich' || shown === 'packed' ? shown : 'rolled';
  return { dice, language, quality, min: null, clock: Number(minutes), list };
}

const GameV1 = v.looseObject({
  puzzle: v.string(),
  found: v.array(v.looseObject({ word: v.string() })),
  assisted: v.boolean(),
  round: v.nullable(
    v.looseObject({
      elapsedMs: v.number(),
      category: v.string(),
      result: v.nullable(v.looseObject({ words: v.number() })),
    }),
  ),
});

export function upgradeGame(data: unknown): unknown {
  const { found, assisted, round, ...rest } = v.parse(GameV1, data);
  const scoring = /^scoring: (\w+)$/m.exec(rest.puzzle)?.[1] ?? 'standard';
  // Version 1 had another French list.
  const isFrench = /^language: fr$/m.test(rest.puzzle);
  return {
    ...rest,
    found: found.map((word) => ({ ...word, at: 0, ...(isFrench && { kept: true }) })),
    misses: 0,
    help: { assisted, solved: false, shown: [], hints: [] },
    playedMs: round?.elapsedMs ?? 0,
    round: round && {
      ...round,
      category: categoryOf(round.category, scoring),
      result: round.result && {
        ...round.result,
        words: found.slice(0, round.result.words).map(({ word }) => word),
      },
    },
  };
}

const SettingsV1 = v.looseObject({ board: v.looseObject({ minutes: v.unknown() }) });

export function upgradeSettings(data: unknown): unknown {
  const { board, ...rest } = v.parse(SettingsV1, data);
  return {
    ...rest,
    sound: true,
    vibration: true,
    earnedHelp: true,
    board: { ...board, min: null, clock: board.minutes },
  };
}

const RecordsV1 = v.looseObject({ bests: v.array(v.looseObject({ category: v.string() })) });

export function upgradeRecords(data: unknown): unknown {
  const { bests, ...rest } = v.parse(RecordsV1, data);
  return {
    ...rest,
    bests: bests.map((best) => ({ ...best, category: categoryOf(best.category) })),
    results: {},
  };
}

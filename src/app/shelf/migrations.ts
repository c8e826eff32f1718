// Upgrades what versions 1 and 2 stored, in localStorage or in a backup, to the records of today.
// The results are validated afterwards, by their kinds, like any other stored data.
import * as v from 'valibot';
import {
  highest,
  mergeResults,
  NO_RESULT,
  type DailyResult,
  type DailyResults,
} from '../../core/game/daily.ts';
import type { SavedGame } from '../../core/game/game.ts';
import { canonical } from '../../core/game/joining.ts';
import { mergeRecords, NO_RECORDS } from '../../core/game/records.ts';
import type { Category } from '../../core/game/round.ts';
import { DEFAULT_SETTINGS } from '../../core/game/settings.ts';
import { DICE, DICE_NAMES } from '../../core/puzzle/dice.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../../core/puzzle/languages.ts';
import { hashText } from '../../core/puzzle/random.ts';
import { withoutStandIn } from '../../together/names.ts';
import type { Platform } from '../platform/platform.ts';
import { AT_THE_TABLE, IN_HAND, oldKeysIn } from '../platform/storage.ts';
import { DELETED, kindNamed } from './bin.ts';
import { FILE, idOfContent, WORD_LIST } from './file-kinds.ts';
import { BOOK } from './making-kinds.ts';
import { GAME, monthOf, ONLY, RECORDS, RESULTS, SETTINGS } from './play-kinds.ts';
import {
  DAMAGED,
  damagedRecord,
  keptFrom,
  rowOf,
  STORAGE_VERSION,
  type RecordKind,
  type Row,
} from './record.ts';
import type { Shelf } from './shelf.ts';
import { TABLE, TALLY } from './together-kinds.ts';

const LABEL = /^(?:(\w+) )?(\d+)×(\d+)(?: board)?(?:, (rich|packed))?(?:, (.+))?, (\d+) min$/;

/** Version 1 knew a round by a label, as "Spanish 6×6, rich, 4 min", which may fit two sets of rules. */
export function categoryOf(label: string, scoring?: string): Category {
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

const found = v.array(v.looseObject({ word: v.string(), revealed: v.optional(v.unknown()) }));
const named = v.looseObject({ id: v.string(), name: v.string() });

const GameV1 = v.looseObject({
  puzzle: v.string(),
  found,
  assisted: v.boolean(),
  round: v.nullable(
    v.looseObject({
      elapsedMs: v.number(),
      category: v.string(),
      result: v.nullable(v.looseObject({ words: v.number() })),
    }),
  ),
});

function gameAsVersion2(data: unknown) {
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

const GameV2 = v.looseObject({
  id: v.string(),
  found,
  help: v.looseObject({ shown: v.array(v.string()) }),
  round: v.nullable(v.looseObject({ category: v.unknown() })),
  match: v.optional(
    v.looseObject({
      against: v.string(),
      clock: v.unknown(),
      me: v.string(),
      name: v.string(),
      players: v.array(named),
    }),
  ),
  paperwork: v.optional(v.object({ setup: v.string(), printed: v.array(v.string()) })),
  tally: v.unknown(),
  revision: v.number(),
  savedAt: v.number(),
});

/** Equal data gets equal `changes`, so that a record which is upgraded twice is still one record. */
const row = (kind: RecordKind<unknown>, id: string, value: unknown, savedAt = 0): Row => ({
  kind: kind.name,
  id,
  version: STORAGE_VERSION,
  savedAt,
  changes: kind.growsOnly ? {} : { [`old${(hashText(canonical(value)) >>> 0).toString(36)}`]: 1 },
  value,
});

/** Text that is no JSON stays as it is, and is passed over when it is read. */
const fromJson = (text: string): unknown => v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;

function upgradeGame(data: unknown, version: number): Row {
  const { tally, revision, savedAt, match, paperwork, round, ...game } = v.parse(
    GameV2,
    version === 1 ? gameAsVersion2(data) : data,
  );
  const hasPlayed = match?.players.some(({ id }) => id === match.me);
  // A game against the computer named its player "You".
  const nameOf = (id: string, name: string) =>
    match?.against === 'computer' && id === match.me ? '' : withoutStandIn(name);
  const inMatch = round?.category === 'Race' || round?.category === 'Match';
  const upgraded = {
    ...game,
    // One flag stood both for a word that a hint had spelled out, and for one traced after Solve.
    found: game.found.map(({ revealed, ...word }) => ({
      ...word,
      ...(revealed === true && { [game.help.shown.includes(word.word) ? 'hinted' : 'revealed']: true }),
    })),
    round: inMatch ? { ...round, category: null, ...(match?.clock === 'race' && { seconds: null }) } : round,
    paperwork: paperwork && {
      setup: fromJson(paperwork.setup),
      setUpAt: savedAt,
      printed: paperwork.printed.map(fromJson),
    },
    match: match && {
      ...match,
      phase: hasPlayed ? 'over' : match.name === '' || round === null ? 'invited' : 'playing',
      name: nameOf(match.me, match.name),
      claims: Number(hasPlayed === true && round === null && game.found.length === 0),
      players: match.players.map((player) => ({ ...player, name: nameOf(player.id, player.name) })),
    },
  };
  return row(GAME, game.id, { game: upgraded, count: tally, wordedAt: revision > 0 ? savedAt : 0 }, savedAt);
}

/** A daily's result left out its hinted words. Version 1 recorded no results, so there its game is all that tells. */
function resultOfDaily({ game, count }: SavedGame, recorded?: DailyResult): DailyResult {
  const own = game.found.filter(({ revealed }) => !revealed);
  const ofGoal = count?.found ?? 0;
  if (recorded) {
    const withHinted = recorded.found + own.filter(({ hinted }) => hinted).length;
    return { ...recorded, found: Math.min(withHinted, ofGoal, recorded.total) };
  }
  return {
    ...NO_RESULT,
    found: Math.max(0, ofGoal - (game.found.length - own.length)),
    total: count?.total ?? 0,
    bonus: Math.max(0, own.length - ofGoal),
    longest: highest(
      own.map(({ word }) => word.toLowerCase()),
      ({ length }) => length,
    ),
    assisted: game.help.assisted,
    solved: game.help.solved,
  };
}

/** Adds what only all the upgraded rows together can tell: the results of dailies, and a date for those with none. */
export function completed(rows: readonly Row[]): Row[] {
  const valuesOf = <T>(kind: RecordKind<T>) =>
    rows.flatMap((each) => (each.kind === kind.name && keptFrom(kind, each)?.value) || []);
  const recorded = new Map(valuesOf(RESULTS).flatMap((month) => Object.entries(month)));
  const results = valuesOf(GAME).flatMap((saved) => {
    const { id, origin, found } = saved.game;
    if (origin !== 'daily' || found.length === 0) return [];
    return row(RESULTS, monthOf(id), { [id]: resultOfDaily(saved, recorded.get(id)) });
  });
  const latest = rows.reduce((most, { savedAt }) => Math.max(most, savedAt), 0);
  return [...rows, ...results].map((each) => ({ ...each, savedAt: each.savedAt || latest }));
}

/** The old settings have no dates. Those that differ from the defaults count as chosen long ago. */
function choicesRow(settings: object): Row {
  const defaults = new Map(Object.entries(DEFAULT_SETTINGS));
  const chosen = Object.entries(settings).filter(
    ([name, value]) => canonical(value) !== canonical(defaults.get(name)),
  );
  return row(SETTINGS, ONLY, { chosen: Object.fromEntries(chosen), chosenAt: {} });
}

const OldRecords = v.object({
  bests: v.array(v.looseObject({ category: v.unknown() })),
  dailies: v.array(v.string()),
  finished: v.optional(v.unknown(), []),
  results: v.optional(v.unknown(), {}),
});

const OldTally = v.object({
  name: v.string(),
  meetings: v.array(
    v.looseObject({
      against: v.string(),
      me: v.string(),
      results: v.array(v.looseObject({ name: v.string() })),
      players: v.optional(v.array(v.string()), []),
    }),
  ),
});

/** By the first part of the old key, which is also the name in an old backup. Each throws if the data is damaged. */
export const UPGRADES = {
  game: (data, version) => [upgradeGame(data, version)],
  settings(data, version) {
    const { board, ...rest } = v.parse(v.looseObject({ board: v.looseObject({}) }), data);
    const { minutes, ...others } = board;
    return [choicesRow({ ...rest, board: version === 1 ? { ...others, min: null, clock: minutes } : board })];
  },
  records(data, version) {
    const { bests, dailies, finished, results } = v.parse(OldRecords, data);
    const records = RECORDS.parse({
      bests: bests.map((best) =>
        version === 1 ? { ...best, category: categoryOf(String(best.category)) } : best,
      ),
      streaks: dailies.map((date) => [date, date]),
      finished,
    });
    const months = new Map<string, DailyResults>();
    for (const [id, result] of Object.entries(RESULTS.parse(results)))
      months.set(monthOf(id), mergeResults(months.get(monthOf(id)) ?? {}, { [id]: result }));
    return [
      row(RECORDS, ONLY, mergeRecords(records, NO_RECORDS)),
      ...[...months].map(([month, some]) => row(RESULTS, month, some)),
    ];
  },
  tally(data) {
    const { name, meetings } = v.parse(OldTally, data);
    const upgraded = meetings.map(({ players, ...meeting }) => ({
      ...meeting,
      claims: 0,
      // A rival's id is its English name in lower case. The friends' ids were listed apart, in the same order.
      results: meeting.results.map((result, i) => ({
        ...result,
        id:
          meeting.against === 'computer'
            ? result.name.toLowerCase()
            : (players.filter((id) => id !== meeting.me)[i] ?? ''),
        name: withoutStandIn(result.name),
      })),
    }));
    return [row(TALLY, ONLY, upgraded), choicesRow({ name })];
  },
  table: (data) => [row(TABLE, TABLE.parse(data).id, TABLE.format?.(TABLE.parse(data)))],
  // There was one book, with no id. Its first puzzle's tells one browser's book from another's.
  book: (data) => [row(BOOK, BOOK.parse(data).entries[0]?.id ?? 'first', BOOK.format?.(BOOK.parse(data)))],
} satisfies Record<string, (data: unknown, version: number) => Row[]>;

export function upgradeWordList(name: string, bytes: ArrayBuffer): Row[] {
  const id = idOfContent(bytes);
  return [row(WORD_LIST, id, { name }), row(FILE, id, bytes), choicesRow({ wordList: id })];
}

const OldVersion = v.looseObject({ version: v.number() });
const OldWordList = v.object({ version: v.literal(1), name: v.string(), bytes: v.instance(ArrayBuffer) });

/** Null if no release of ours wrote it, in which case it is left as it is. */
function rowsAt(key: string, text: string): Row[] | null {
  const [name, deletedAt] = key.split('.');
  try {
    const data = v.parse(OldVersion, JSON.parse(text));
    if (data.version > 2 && name !== 'damaged') return null;
    const upgrade = Object.entries(UPGRADES).find(
      ([known]) => known === (name === 'deleted' ? 'game' : name),
    )?.[1];
    const rows = upgrade?.(data, data.version) ?? [];
    const [first] = rows;
    if (!first || !rows.every((each) => keptFrom(kindNamed(each.kind)!, each))) throw new Error('Damaged');
    if (name !== 'deleted') return rows;
    return [
      row(DELETED, key, { title: GAME.title?.(GAME.parse(first.value)), row: first }, Number(deletedAt)),
    ];
  } catch {
    return [rowOf(DAMAGED, damagedRecord(text, 0))];
  }
}

const ROWS_AT_A_TIME = 100;

/** Resolves to whether all were stored. Those that storage refuses can still be used, for this visit. */
async function takeInRows(shelf: Shelf, rows: readonly Row[]): Promise<boolean> {
  let areAllStored = true;
  for (const name of new Set(rows.map(({ kind }) => kind))) {
    const kind: RecordKind<unknown> = kindNamed(name) ?? (name === DELETED.name ? DELETED : DAMAGED);
    const records = rows.flatMap((each) => (each.kind === name && keptFrom(kind, each)) || []);
    for (let start = 0; start < records.length; start += ROWS_AT_A_TIME) {
      const some = records.slice(start, start + ROWS_AT_A_TIME);
      await shelf.takeIn(kind, some).catch((refusal: unknown) => {
        areAllStored = false;
        shelf.hold(kind, some, refusal);
      });
    }
  }
  return areAllStored;
}

const TableOnShow = v.object({ id: v.string(), onShow: v.literal(true) });

/**
 * Moves the old records to the shelf. They are removed only once all are stored, and storing one twice does
 * no harm, so a move that is cut off or refused is simply made again at the next visit.
 */
export async function moveOldStorage(shelf: Shelf, platform: Platform, today: string): Promise<void> {
  const { local, session, oldWordList, now } = platform;
  const old = oldKeysIn(local).flatMap((key) => {
    const text = local.get(key) ?? '';
    const rows = key === 'current' ? [] : rowsAt(key, text);
    return rows ? { key, text, rows } : [];
  });
  if (old.length === 0) return;
  for (const storage of [local, session]) {
    const id = storage.get('current');
    if (id !== null && storage.get(IN_HAND) === null) storage.set(IN_HAND, `${Math.round(now())} ${id}`);
  }
  const table = fromJson(local.get('table') ?? '');
  if (v.is(TableOnShow, table)) local.set(AT_THE_TABLE, `${today} #/table/${table.id}`);

  const areAllStored = await takeInRows(shelf, completed(old.flatMap(({ rows }) => rows)));
  // A tab of the old version may still be open, and have written again meanwhile.
  for (const { key, text } of old)
    if (areAllStored && key !== 'current' && local.get(key) === text) local.remove(key);

  // The word list is in a database too, which would never answer if ours does not.
  const list = shelf.trouble()?.why === 'silent' ? null : await oldWordList.read().catch(() => null);
  const listRows = v.is(OldWordList, list) ? upgradeWordList(list.name, list.bytes) : [];
  if (list === null || !(await takeInRows(shelf, listRows))) return;
  if (listRows.length > 0) await oldWordList.remove();
  // While this key is left, the move is made again.
  if (areAllStored) for (const storage of [local, session]) storage.remove('current');
}

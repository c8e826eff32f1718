// Wins and losses against each friend and each rival. They outlive the games that they came from.
import { greater, unionBy } from '../core/game/joining.ts';
import type { Match } from '../core/game/match.ts';
import { nameKey, namesOf, seatNames, withoutNumber } from './names.ts';
import { RIVAL_IDS, type RivalId } from './rivals.ts';
import { compareText, type Score } from './scoring.ts';

export const ENDINGS = ['won', 'lost', 'drawn'] as const;

/** How a match went against one other player. A computer rival is known by its id. */
interface Result {
  readonly id: string;
  readonly name: string;
  readonly ending: (typeof ENDINGS)[number];
}

/** A match that was begun here. */
export interface Meeting extends Pick<Match, 'id' | 'against' | 'me' | 'claims'> {
  readonly helped: boolean;
  readonly results: readonly Result[];
  /** The ids of those who had played before the latest reply. */
  readonly earlier?: readonly string[] | undefined;
}

/** The latest last. */
export type Tally = readonly Meeting[];

/** With no ranking, it only notes that the board has been seen. */
export function meetingOf({ id, against, me, claims }: Match, ranking: readonly Score[] = []): Meeting {
  const mine = ranking.find(({ player }) => player.id === me);
  if (!mine) return { id, against, me, claims, helped: false, results: [] };
  const results = ranking
    .filter((other) => other !== mine)
    .map(({ player, name, place }): Result => ({
      id: player.id,
      name,
      ending: place === mine.place ? 'drawn' : place > mine.place ? 'won' : 'lost',
    }));
  return { id, against, me, claims, helped: mine.player.hints > 0 || mine.player.saw !== 'nothing', results };
}

/** Whether this player's result is in the tally, and not just a note that they began. */
export const isScored = (meeting: Meeting | undefined, { me }: Match): meeting is Meeting =>
  meeting?.me === me && (meeting.results.length > 0 || meeting.earlier !== undefined);

/** A match as it now stands, given how the tally had it `before`. */
export function scoredMeeting(match: Match, ranking: readonly Score[], before?: Meeting): Meeting {
  const meeting = meetingOf(match, ranking);
  // To the first player who finishes, every other player is new.
  if (!isScored(before, match)) return ranking.length === 1 ? { ...meeting, earlier: [match.me] } : meeting;
  const hasGrown = meeting.results.length > before.results.length;
  return {
    ...meeting,
    earlier: hasGrown ? [match.me, ...before.results.map(({ id }) => id)] : before.earlier,
  };
}

/** A match counts once: for whoever the player last said they were, and as it stood with the most players. */
export const mergeTallies = (a: Tally, b: Tally): Tally =>
  unionBy(
    a,
    b,
    ({ id }) => id,
    (x, y) =>
      greater(
        x,
        y,
        ({ claims }) => claims,
        ({ results }) => results.length,
        ({ helped }) => Number(helped),
        ({ earlier }) => earlier?.length ?? 0,
      ),
  );

/** A player's id begins with a mark of their browser, which tells two friends of one name apart. */
export const playerId = (browser: string, unique: string): string => `${browser}-${unique}`;
const browserOf = (id: string): string => id.slice(0, Math.max(0, id.indexOf('-')));

export type HeadToHead = { readonly name: string; readonly ids: readonly string[] } & Record<
  Result['ending'],
  number
>;

/**
 * Those met most often come first. A friend is known by name, so that a new phone does not make a new friend,
 * unless two of that name have played in one match. Those who gave no name could be anyone, and are left out.
 */
export function headToHeads(tally: Tally, against: Match['against']): HeadToHead[] {
  const lists = tally.flatMap((meeting) => (meeting.against === against ? [meeting.results] : []));
  const baseOf = ({ name }: Result) => nameKey(withoutNumber(name));
  const shared = new Set(
    lists.flatMap((results) => results.map(baseOf).filter((name, i, all) => all.indexOf(name) < i)),
  );
  const keyOf = (result: Result) => {
    if (against === 'computer') return result.id;
    return shared.has(baseOf(result))
      ? `${baseOf(result)} ${browserOf(result.id) || nameKey(result.name)}`
      : baseOf(result);
  };
  const people = new Map<string, HeadToHead>();
  for (const result of lists.flat().filter(({ name }) => name !== '' || against === 'computer')) {
    const soFar = people.get(keyOf(result)) ?? { ids: [], won: 0, lost: 0, drawn: 0 };
    const [name, ids] = [withoutNumber(result.name), [...soFar.ids, result.id]];
    people.set(keyOf(result), { ...soFar, name, ids, [result.ending]: soFar[result.ending] + 1 });
  }
  const names = seatNames(namesOf([...people.values()]));
  return [...people.values()]
    .map((person, i) => ({ ...person, name: names[i] ?? '' }))
    .sort((a, b) => b.ids.length - a.ids.length || compareText(a.name, b.name));
}

const WINS_TO_MOVE_UP = 3;

/** The next rival, once this one has been beaten a few times without help. */
export function nextRival(tally: Tally, id: RivalId): RivalId | undefined {
  const wins = tally.filter(
    ({ against, helped, results: [result] }) =>
      against === 'computer' && !helped && result?.id === id && result.ending === 'won',
  );
  return wins.length >= WINS_TO_MOVE_UP ? RIVAL_IDS[RIVAL_IDS.indexOf(id) + 1] : undefined;
}

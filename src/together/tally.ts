// Wins and losses against each friend and each rival. They outlive the games that they came from.
import type { Match } from '../core/game/match.ts';
import { isStandIn, nameKey } from './names.ts';
import { RIVAL_IDS, RIVALS, type RivalId } from './rivals.ts';
import { compareText, type Score } from './scoring.ts';

export const ENDINGS = ['won', 'lost', 'drawn'] as const;

/** A match that was begun here. */
export interface Meeting {
  readonly id: string;
  readonly against: Match['against'];
  /** Which of its players was this one. */
  readonly me: string;
  readonly helped: boolean;
  readonly results: readonly { readonly name: string; readonly ending: (typeof ENDINGS)[number] }[];
  /** The ids of those who have played, and of those who had before the latest reply. */
  readonly players?: readonly string[];
  readonly earlier?: readonly string[];
}

export interface Tally {
  /** The name that the player last gave. */
  readonly name: string;
  readonly meetings: readonly Meeting[];
}

export const NO_TALLY: Tally = { name: '', meetings: [] };

/** With no ranking, it only notes that the board has been seen. */
export function meetingOf({ id, against, me }: Match, ranking: readonly Score[] = []): Meeting {
  const mine = ranking.find(({ player }) => player.id === me);
  if (!mine) return { id, against, me, helped: false, results: [] };
  const results = ranking
    .filter((other) => other !== mine)
    .map(({ name, place }): Meeting['results'][number] => ({
      name,
      ending: place === mine.place ? 'drawn' : place > mine.place ? 'won' : 'lost',
    }));
  const helped = mine.player.hints > 0 || mine.player.saw !== 'nothing';
  return { id, against, me, helped, results, players: ranking.map(({ player }) => player.id) };
}

const countPlayers = ({ players, results }: Meeting): number =>
  players?.length ?? (results.length > 0 ? results.length + 1 : 0);

/** A match counts once, as it stood with the most players. Returns the same tally if there is nothing to add. */
export function withMeeting(tally: Tally, meeting: Meeting): Tally {
  const known = tally.meetings.find(({ id }) => id === meeting.id);
  if (known && countPlayers(known) >= countPlayers(meeting)) return tally;
  const latest = { ...meeting, earlier: known?.players ?? meeting.earlier };
  return { ...tally, meetings: [...tally.meetings.filter((other) => other !== known), latest] };
}

export const joinTallies = (mine: Tally, other: Tally): Tally =>
  other.meetings.reduce(withMeeting, mine.name || !other.name ? mine : { ...mine, name: other.name });

export type HeadToHead = { readonly name: string } & Record<(typeof ENDINGS)[number], number>;

/** Those met most often come first. Those who gave no name could be anyone, and are left out. */
export function headToHeads({ meetings }: Tally, against: Match['against']): HeadToHead[] {
  const byName = new Map<string, HeadToHead>();
  for (const meeting of meetings) {
    for (const { name, ending } of meeting.against === against ? meeting.results : []) {
      if (isStandIn(name)) continue;
      const soFar = byName.get(nameKey(name)) ?? { won: 0, lost: 0, drawn: 0 };
      byName.set(nameKey(name), { ...soFar, name, [ending]: soFar[ending] + 1 });
    }
  }
  const played = ({ won, lost, drawn }: HeadToHead) => won + lost + drawn;
  return [...byName.values()].sort((a, b) => played(b) - played(a) || compareText(a.name, b.name));
}

const WINS_TO_MOVE_UP = 3;

/** The next rival, once this one has been beaten a few times without help. */
export function nextRival({ meetings }: Tally, id: RivalId): RivalId | undefined {
  const wins = meetings.filter(
    ({ against, helped, results: [result] }) =>
      against === 'computer' && !helped && result?.name === RIVALS[id].name && result.ending === 'won',
  );
  return wins.length >= WINS_TO_MOVE_UP ? RIVAL_IDS[RIVAL_IDS.indexOf(id) + 1] : undefined;
}

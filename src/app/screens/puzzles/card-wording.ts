import { awaitsStart, titleOf, type Game, type SavedGame } from '../../../core/game/game.ts';
import { hasPlayed, type Match } from '../../../core/game/match.ts';
import { isSprint, isUnderway } from '../../../core/game/round.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { namesOf, seatNames } from '../../../together/names.ts';
import type { Tally } from '../../../together/tally.ts';
import { listNames } from '../together/wording.ts';

const NAMES_SHOWN = 2;

/** Whom it is against. */
function nameMatch({ against, clock, me, name, players }: Match): string {
  if (against === 'table') return `${name}’s turn at the table`;
  const others = seatNames(namesOf(players.filter(({ id }) => id !== me)));
  const kind = clock === 'race' ? 'Race' : clock === 'sprint' ? 'Sprint' : 'Match';
  if (others.length === 0) return 'Your challenge';
  const rest = others.length - 1;
  return `${kind} against ${listNames(others.length > NAMES_SHOWN ? [...others.slice(0, 1), plural(rest, 'other')] : others)}`;
}

export const nameGame = ({ match, puzzle }: Game): string => (match ? nameMatch(match) : titleOf(puzzle));

function describeEnding({ id, players }: Match, { meetings }: Tally): string {
  if (players.length === 1) return 'No reply yet';
  const results = meetings.find((meeting) => meeting.id === id)?.results ?? [];
  if (results.length !== players.length - 1) return 'Played';
  const count = (wanted: string) => results.filter(({ ending }) => ending === wanted).length;
  if (count('lost') === 0) return count('drawn') > 0 ? 'You drew' : 'You won';
  return results.length === 1 ? 'You lost' : `Place ${count('lost') + 1} of ${players.length}`;
}

export function describeProgress({ game, tally }: SavedGame, meetings: Tally): string {
  const { match, round, found } = game;
  if (awaitsStart(game)) return 'Not started';
  if (match && hasPlayed(match)) return describeEnding(match, meetings);
  const score = round?.result?.score ?? null;
  if (round && score !== null)
    return match ? 'Played' : `${isSprint(round) ? 'Sprint' : 'Timed'}: ${plural(score, 'point')}`;
  if (isUnderway(round))
    return `Paused ${isSprint(round) ? 'sprint' : 'round'}: ${plural(found.length, 'word')}`;
  if (tally === null) return `${plural(found.length, 'word')} found`;
  if (tally.total === 0) return 'No words to find';
  return tally.found === tally.total ? 'Finished' : `${tally.found} of ${tally.total} found`;
}

import type { Match, Player } from '../../../core/game/match.ts';
import { formatClock, SPRINT_SECONDS } from '../../../core/game/round.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { isMosaic, type Puzzle } from '../../../core/puzzle/puzzle.ts';
import type { Solution } from '../../../core/puzzle/solution.ts';
import { faultOf, type Score } from '../../../together/scoring.ts';
import { championOf, type Table } from '../../../together/table.ts';
import type { HeadToHead } from '../../../together/tally.ts';
import { languageName } from '../../messages/names.ts';

export const ON_TRUST =
  'It runs on trust: words are checked, but nothing stops a player from looking them up.';

export const listNames = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);

export const describeHeadToHead = ({ won, lost, drawn }: HeadToHead): string =>
  `you won ${won}, lost ${lost}${drawn > 0 ? `, drew ${drawn}` : ''}`;

export function describeHelp({ hints, saw }: Player): string {
  const sight = { nothing: '', board: 'had seen the board', answers: 'saw the answers' }[saw];
  return [hints > 0 && plural(hints, 'hint'), sight].filter(Boolean).join(', ');
}

export const describeScore = ({ points, lastAt }: Score, isRace: boolean): string =>
  isRace ? `${plural(points, 'word')} in ${formatClock(Math.floor(lastAt / 1000))}` : plural(points, 'point');

export function describeTerms(puzzle: Puzzle, { clock, cancel }: Match): string[] {
  const { grid, rules, language, targets } = puzzle;
  if (clock === 'race') {
    const kind = isMosaic(puzzle) ? 'mosaic' : 'word search';
    return [`A ${kind} of ${plural(targets.length, 'word')}`, 'The fastest to find them all wins'];
  }
  const time =
    clock === 'sprint'
      ? `${SPRINT_SECONDS} seconds, and each word buys more`
      : clock % 60 === 0
        ? plural(clock / 60, 'minute')
        : plural(clock, 'second');
  return [
    `${grid.height}×${grid.width}, ${time}`,
    `${languageName(language)} words of ${rules.min} letters or more`,
    cancel ? 'A word that someone else finds too scores nothing' : 'Every word scores, shared or not',
  ];
}

/** Why a word on a list does not count, and where it runs if the board spells it. */
export function explainRefusal(puzzle: Puzzle, { answers }: Solution, word: string) {
  const { fault, path } = faultOf(puzzle, word);
  if (answers.some((answer) => answer.word === word))
    return { reason: 'left out by the family filter', path: [] };
  return {
    reason: { short: 'too short', 'off-board': 'not on the board', unknown: 'not a word' }[fault],
    path,
  };
}

/** Where a game at the table stands. */
export function describeTable(table: Table): string {
  const { past, stage, way, names, turn } = table;
  const champion = championOf(table);
  const round = `Round ${past.length + 1}`;
  if (champion !== undefined) return `${champion} won the last game`;
  if (stage === 'scores') return `${round} is scored, and the game goes on`;
  if (stage === 'lists') return `${round} is waiting for ${names[turn]}${way === 'pass' ? '' : '’s words'}`;
  return `${round} is waiting, with ${plural(names.length, 'player')}`;
}

/** What the latest players did to the result of those before them. Null if it stands as it was. */
export function describeChange(before: readonly Score[], after: readonly Score[], me: string): string | null {
  const now = ({ player }: Score) => after.find((score) => score.player.id === player.id);
  const lost = before.filter((score) => now(score)?.points !== score.points);
  const leaders = before.filter(({ place }) => place === 1);
  if (before.length < 2 || (lost.length === 0 && leaders.every((score) => now(score)?.place === 1)))
    return null;
  const names = (scores: readonly Score[]) =>
    listNames(scores.map((score) => (score.player.id === me ? 'you' : (now(score)?.name ?? score.name))));
  const joined = names(after.filter(({ player }) => !before.some((score) => score.player.id === player.id)));
  const result = leaders.length > 1 ? `${names(leaders)} were level` : `${names(leaders)} led`;
  const falls = lost.map((score) => `${names([score])} went from ${score.points} to ${now(score)?.points}`);
  return [
    `The result changed when ${joined} joined. Until then, ${result}.`,
    lost.length > 0 &&
      `More words are now shared, so ${listNames(falls)}. Your tally follows the new scores.`,
  ]
    .filter(Boolean)
    .join(' ');
}

// Every sentence that answers a move is chosen here.
import { rulesOfPlay, targetFor } from '../../../core/game/kinds.ts';
import type { Outcome, Refusal } from '../../../core/game/outcome.ts';
import { isUnderway } from '../../../core/game/round.ts';
import { RANKS } from '../../../core/game/standing.ts';
import type { View } from '../../../core/game/turn.ts';
import { tileAt, type Cell } from '../../../core/puzzle/grid.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { SHORTEST_SPARE_WORD } from '../../../core/puzzle/rules.ts';
import { formatTile } from '../../../core/puzzle/tile.ts';
import { describePlace } from '../../messages/names.ts';

export interface Notice {
  readonly text: string;
  readonly tone: 'good' | 'bonus' | 'again' | 'bad' | 'plain';
  /** For screen readers only, since the board already shows it. */
  readonly spoken?: boolean;
}

/** Names a cell as the player sees it. */
export type NamePlace = (cell: Cell) => string;

export const placesIn =
  ({ puzzle, toView }: View): NamePlace =>
  (cell) =>
    describePlace(puzzle.grid, toView(cell));

const tileName = ({ grid }: Puzzle, cell: Cell) => formatTile(tileAt(grid, cell));

function describeRefusal(puzzle: Puzzle, refusal: Refusal): string {
  switch (refusal.why) {
    case 'blocked':
    case 'empty':
      return `That cell is ${refusal.why}.`;
    case 'gap':
      return 'A word cannot cross a gap in the grid.';
    case 'apart':
      return `That ${tileName(puzzle, refusal.cell)} does not touch the last letter, ${tileName(puzzle, refusal.from)}.`;
    case 'no-such-letter':
      return `There is no ${refusal.letter} on the board.`;
    case 'cannot-follow':
      return `No ${refusal.letter} can follow ${refusal.word}.`;
    case 'cannot-start':
      return `No word can start with ${refusal.letter} here.`;
    case 'start-elsewhere':
      return 'Move to the word’s first letter, then type it.';
    case 'untraceable':
      return rulesOfPlay(puzzle).anchorsTyping(puzzle)
        ? `${refusal.word} cannot be traced from this cell. Move to its first letter.`
        : `${refusal.word} cannot be traced on this board.`;
    case 'repeated':
      return `${refusal.word} is already found.`;
    case 'short':
      return `${refusal.word} is too short: words need ${rulesOfPlay(puzzle).listed ? SHORTEST_SPARE_WORD : puzzle.rules.min} letters or more.`;
    case 'long':
      return `${refusal.word} is too long: words have ${puzzle.rules.max} letters at most.`;
    case 'filtered':
      return 'The family filter leaves that word out.';
    case 'unknown':
      return `${refusal.word} is not in the dictionary.`;
    case 'unlisted':
      return `${refusal.word} is not in the list.`;
    case 'nothing-traced':
      return 'Trace a word on the board first.';
    case 'nothing-to-hint':
      return 'There is no word left to hint at.';
    case 'hint-not-earned':
      return `Earn a hint first: find ${plural(refusal.wordsToGo, 'more word')} of ${SHORTEST_SPARE_WORD} letters or more, on any subject.`;
    case 'no-dictionary-yet':
      return 'The dictionary has not arrived yet.';
  }
}

function describe(puzzle: Puzzle, outcome: Outcome, place: NamePlace): string {
  switch (outcome.kind) {
    case 'refused':
      return describeRefusal(puzzle, outcome);
    case 'found': {
      const { word, spelling, score, common } = outcome.answer;
      const name = (targetFor(puzzle, word)?.text ?? spelling).toUpperCase();
      const after = outcome.revealed ? ', after it was revealed' : '';
      if (word === rulesOfPlay(puzzle).keyWord(puzzle)) return `${name} is the key word${after}!`;
      if (rulesOfPlay(puzzle).listed) return `Found ${name}${after}.`;
      return `${name}: ${common ? '' : 'bonus word, '}${plural(score, 'point')}${after}.`;
    }
    case 'spare': {
      const credit =
        outcome.wordsToGo === 0 ? 'It earns you a hint.' : `${outcome.wordsToGo} more for a hint.`;
      return `${outcome.word} ${outcome.nearly ? 'is close: keep going!' : 'is not a theme word.'} ${credit}`;
    }
    case 'waiting':
      return `${outcome.word} will be checked when the dictionary arrives.`;
    case 'could-grow':
      return `Submit takes ${outcome.word}, or go on to a longer word.`;
    case 'ranked-up':
      return rulesOfPlay(puzzle).listed ? '' : `New rank: ${RANKS[outcome.level]?.[0]}!`;
    case 'finished':
      return 'That’s the last one: puzzle finished!';
    case 'round-over':
      return 'The round is over. You can play on without the clock.';
    case 'marked-as-helped':
      return 'This game now counts as played with help.';
    case 'picking-a-cell':
      return 'Choose a cell on the board.';
    case 'replaying': {
      const { spelling, path } = outcome.answer;
      return `${spelling.toUpperCase()} runs from ${place(path[0] ?? 0)} to ${place(path.at(-1) ?? 0)}.`;
    }
    case 'copied':
      return describeCopy(outcome.left);
    case 'returned':
      return 'You are back on the puzzle as it was.';
    case 'saved':
      return `Saved as ${outcome.fileName}.`;
    case 'note':
      return outcome.text;
    case 'traced':
    case 'round-scored':
      return '';
  }
}

export function describeCopy({ round, found }: Extract<Outcome, { kind: 'copied' }>['left']): string {
  if (isUnderway(round)) return 'This is a copy. Undo returns to your round, which also waits under Puzzles.';
  return found.length > 0
    ? 'This is a copy. The game that you were playing is safe under Puzzles.'
    : 'You are changing your own copy of this puzzle.';
}

function toneOf(outcome: Outcome | undefined): Notice['tone'] {
  if (outcome?.kind === 'found') return outcome.revealed ? 'plain' : outcome.answer.common ? 'good' : 'bonus';
  if (outcome?.kind === 'spare') return 'bonus';
  if (outcome?.kind !== 'refused' || /^(nothing|no-dictionary|hint)-/.test(outcome.why)) return 'plain';
  return outcome.why === 'repeated' ? 'again' : 'bad';
}

export function noticeFor(puzzle: Puzzle, outcomes: readonly Outcome[], view: View): Notice | null {
  const text = outcomes.flatMap((outcome) => describe(puzzle, outcome, placesIn(view)) || []).join(' ');
  const words = outcomes.filter(({ kind }) => kind === 'found' || kind === 'spare' || kind === 'refused');
  const tone = words.length === 1 ? toneOf(words[0]) : 'plain';
  return text === '' ? null : { text, tone, spoken: outcomes[0]?.kind === 'replaying' };
}

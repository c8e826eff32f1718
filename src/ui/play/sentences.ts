// Every sentence that answers a move is chosen here.
import type { Hint } from '../../game/hints.ts';
import { kindOf, targetFor } from '../../game/kinds.ts';
import type { Outcome, Refusal } from '../../game/outcome.ts';
import { isUnderway } from '../../game/round.ts';
import { RANKS } from '../../game/standing.ts';
import { describePlace, tileAt, type Cell } from '../../puzzle/grid.ts';
import { lettersAlong } from '../../puzzle/path.ts';
import { plural } from '../../puzzle/plural.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { countLetters } from '../../puzzle/spelling.ts';
import { formatTile } from '../../puzzle/tile.ts';

export interface Notice {
  readonly text: string;
  readonly tone: 'good' | 'bonus' | 'again' | 'bad' | 'plain';
  /** For screen readers only, since the board already shows it. */
  readonly spoken?: boolean;
}

/** Names a cell as the player sees it. */
export type NamePlace = (cell: Cell) => string;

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
      return kindOf(puzzle).anchorsTyping(puzzle)
        ? `${refusal.word} cannot be traced from this cell. Move to its first letter.`
        : `${refusal.word} cannot be traced on this board.`;
    case 'repeated':
      return `${refusal.word} is already found.`;
    case 'short':
      return `${refusal.word} is too short: words need ${puzzle.rules.min} letters or more.`;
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
      if (kindOf(puzzle).listed) return `Found ${name}${after}.`;
      return `${name}: ${common ? '' : 'bonus word, '}${plural(score, 'point')}${after}.`;
    }
    case 'waiting':
      return `${outcome.word} will be checked when the dictionary arrives.`;
    case 'could-grow':
      return `Submit takes ${outcome.word}, or go on to a longer word.`;
    case 'ranked-up':
      return kindOf(puzzle).listed ? '' : `New rank: ${RANKS[outcome.level]?.[0]}!`;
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
  if (outcome?.kind !== 'refused' || /^(nothing|no-dictionary)-/.test(outcome.why)) return 'plain';
  return outcome.why === 'repeated' ? 'again' : 'bad';
}

export function noticeFor(
  puzzle: Puzzle,
  outcomes: readonly Outcome[],
  place: NamePlace = (cell) => describePlace(puzzle.grid, cell),
): Notice | null {
  const text = outcomes.flatMap((outcome) => describe(puzzle, outcome, place) || []).join(' ');
  const words = outcomes.filter(({ kind }) => kind === 'found' || kind === 'refused');
  const tone = words.length === 1 ? toneOf(words[0]) : 'plain';
  return text === '' ? null : { text, tone, spoken: outcomes[0]?.kind === 'replaying' };
}

/** What a word means, or why that cannot be said. */
export type Meaning = { readonly text: string } | 'looking' | 'none' | 'unreachable';

const NO_MEANING = {
  looking: 'Looking up its meaning…',
  none: 'There is no definition of it.',
  unreachable: 'Its meaning could not be downloaded.',
};

export function describeHint(
  puzzle: Puzzle,
  { answer: { word, spelling, path }, step }: Hint,
  meaning: Meaning,
  place: NamePlace = (cell) => describePlace(puzzle.grid, cell),
): string {
  const [first = 0] = path;
  const subject = targetFor(puzzle, word)?.hidden === false ? spelling.toUpperCase() : 'A word';
  const outline = `${countLetters(word)} letters, starting ${lettersAlong(puzzle.grid, path.slice(0, 2))}`;
  switch (step) {
    case 'start':
      return `${subject} starts at the ringed ${tileName(puzzle, first)}: ${place(first)}.`;
    case 'next letter':
      return `${subject} has ${outline}. Its next letter is at ${place(path[1] ?? first)}.`;
    case 'meaning':
      return typeof meaning === 'string'
        ? `${outline}. ${NO_MEANING[meaning]}`
        : `${outline}: ${meaning.text}`;
    case 'word':
      return `The word is ${spelling.toUpperCase()}, from ${place(first)} to ${place(path.at(-1) ?? first)}.`;
  }
}

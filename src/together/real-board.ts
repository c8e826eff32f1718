import { DICE, type DiceName } from '../core/puzzle/dice.ts';
import type { Grid } from '../core/puzzle/grid.ts';
import type { Language } from '../core/puzzle/languages.ts';
import { note } from '../core/puzzle/note.ts';
import { createPuzzle, type Puzzle } from '../core/puzzle/puzzle.ts';
import { splitLetters } from '../core/puzzle/spelling.ts';
import { EMPTY, parseTile } from '../core/puzzle/tile.ts';

function puzzleOn(grid: Grid, dice: DiceName, language: Language): Puzzle {
  const { title, min, scoring } = DICE[dice];
  return createPuzzle({ title, grid, language, scoring, rules: { min } });
}

/**
 * The dice of a real set, typed in reading order. The set's size is known, so rows need not be marked.
 * The puzzle holds as much as there is, and `problem` says why it cannot be used yet.
 */
export function readRealBoard(text: string, dice: DiceName, language: Language) {
  const { side } = DICE[dice];
  const count = side * side;
  const groups: string[] = text.match(/[\p{L}\p{M}#]+/gu) ?? [];
  const letters = splitLetters(groups.join(''));
  const joined = splitLetters(groups.join(' ').replace(/qu/gi, 'Q').replaceAll(' ', ''));
  // An English set has no plain Q, so QU is one die. Other sets have one, and the count of letters decides.
  const readings = language === 'en' ? [groups] : [groups, letters];
  const faces = readings.find(({ length }) => length === count) ?? joined;
  const quIsMeant = language === 'en' || (faces === joined && joined.length < letters.length);
  const read = faces.map((face) => parseTile(quIsMeant && /^q$/i.test(face) ? 'QU' : face));
  const tiles = Array.from({ length: count }, (_, cell) => read[cell] ?? EMPTY);
  const unread = faces[read.indexOf(null)];
  const problem =
    unread !== undefined
      ? note('no-such-die', unread)
      : faces.length !== count && note('wrong-count-of-dice', count, faces.length);
  return { puzzle: puzzleOn({ height: side, width: side, tiles }, dice, language), problem: problem || null };
}

/** A row that spells one folded word, so that the solver can say whether it is in the dictionary. */
export function boardSpelling(word: string, dice: DiceName, language: Language): Puzzle {
  const tiles = splitLetters(word);
  return puzzleOn({ height: 1, width: tiles.length, tiles }, dice, language);
}

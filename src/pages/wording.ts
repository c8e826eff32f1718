// Every fixed word of a sheet.
import type { Level } from '../maker/options.ts';
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from '../puzzle/directions.ts';
import { plural } from '../puzzle/plural.ts';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function nameDirections(ways: readonly Direction[]): string {
  if (ways.length === DIRECTIONS.length) return 'across, down or diagonally, forwards or backwards';
  const bothForwardDiagonals = ways.includes('SE') && ways.includes('NE');
  const named = ways.filter((way) => !bothForwardDiagonals || (way !== 'SE' && way !== 'NE'));
  const inOrder = named.toSorted((a, b) => a.length - b.length).map((way) => DIRECTION_NAMES[way]);
  return EITHER.format(bothForwardDiagonals ? [...inOrder, 'diagonally from left to right'] : inOrder);
}

const words = (count: number): string => plural(count, 'word');

export const WORDING = {
  untitled: { search: 'Word search', board: 'Word grid', mosaic: 'Mosaic', book: 'Puzzle book' },
  level: { easy: 'Easy', medium: 'Medium', hard: 'Hard' } satisfies Record<Level, string>,
  number: (number: number) => `No. ${number}`,
  name: 'Name',
  date: 'Date',
  pageOf: (page: number, pages: number) => `Page ${page} of ${pages}`,
  scan: 'Scan to play',
  clue: (clue: string) => `Clue: ${clue}`,

  task: {
    words: (count: number) => `Find the ${count === 1 ? 'word' : words(count)} below.`,
    clues: (count: number) => `Solve the clues, and find ${words(count)} in the grid.`,
    scrambled: (count: number) => `Unscramble the ${words(count)} below, and find each in the grid.`,
    gaps: (count: number) => `Fill in the missing letters, and find ${words(count)} in the grid.`,
    count: (count: number) => `Find ${words(count)} in the grid.`,
  },
  findAny(min: number, max: number | null) {
    const lengths = max === null ? `${min} or more` : max === min ? `${min}` : `${min} to ${max}`;
    return `Find as many words of ${lengths} letters as you can.`;
  },
  straight: (ways: readonly Direction[]) => `Words run in a straight line: ${nameDirections(ways)}.`,
  crooked: 'Go from each letter to one that touches it, diagonals included.',
  revisit: 'You may come back to a letter and use it again.',
  noRevisit: 'Use a cell only once in a word.',
  mosaic: 'Every letter belongs to one word. The key word sums up the rest, and joins two opposite sides.',
  firstLetters: 'The first letter of each word is ringed.',
  message: 'The leftover letters, read from the top, hide a message:',

  answerKey: 'Answer key',
  answers: 'Answers',
  straightKey: 'Beside each word are the row and column of its first letter, and the way that it goes.',
  crookedKey:
    'Each word starts at a ring and follows the arrows. Beside it are the row and column of that ring.',
  splitKey: 'The grid is shown more than once, so that no two words cross.',
  keyWord: (word: string) => `The key word, on the darker trail, is ${word}.`,
  messageKey: (message: string) => `The underlined letters spell: ${message}`,
  messageInBrief: (message: string) => `Message: ${message}`,
  alsoInside: (inner: string, outer: string) => `${inner} can also be found inside ${outer}.`,
  wordsInAll: (count: number) => `${words(count)} in all.`,
  commonInBold: 'The common ones are in bold.',
  lengthAndScore: (letters: number, points: number) =>
    `${plural(letters, 'letter')}, ${plural(points, 'point')} each`,
  partOf: (part: number, parts: number) => `(${part} of ${parts})`,

  puzzles: (count: number) => plural(count, 'puzzle'),
  largePrint: 'Large print',
  answersFrom: (page: number) => `The answers begin on page ${page}.`,
};

// Clues from the dictionary's definitions, for a teacher to edit.
import type { Definition } from '../dictionary/definitions.ts';
import { fold } from '../puzzle/spelling.ts';

const LONGEST_CLUE = 140;
/** Words that begin alike for this long, as ERUPTS and ERUPTION do, give each other away. */
const STEM = 5;
const SHORTEST_PART = 4;

const wordsIn = (text: string): string[] =>
  text
    .split(/[^\p{L}]+/u)
    .map((text) => fold(text))
    .filter(Boolean);

function givesAway(clue: string, answers: readonly string[]): boolean {
  const parts = answers.flatMap(wordsIn);
  const isAkin = (word: string, part: string): boolean =>
    word.startsWith(part.slice(0, STEM)) ||
    (part.length >= SHORTEST_PART && word.startsWith(part.replace(/[EY]$/, ''))) ||
    (word.length >= SHORTEST_PART && (part.startsWith(word) || part.endsWith(word)));
  return (
    answers.some((answer) => fold(clue).includes(fold(answer))) ||
    wordsIn(clue).some((word) => parts.some((part) => isAkin(word, part)))
  );
}

/** The likeliest sense that is short and does not hold the word in any form. Empty if there is none. */
export function clueFrom(word: string, definition: Definition | null): string {
  if (!definition) return '';
  const { base, senses } = definition;
  // A sense in another part of speech is seldom the one that was meant.
  const alike = senses.filter(({ part }) => part === senses[0]?.part);
  const clues = alike.flatMap(({ part, text }) => {
    const [brief = ''] = text.replace(/\s*\([^)]*\)/g, '').split(';');
    const isPlural = part === 'noun' && fold(base) !== fold(word);
    return brief.trim() ? `${brief.trim()}${isPlural ? ' (plural)' : ''}` : [];
  });
  const clue = clues.find((each) => each.length <= LONGEST_CLUE && !givesAway(each, [word, base])) ?? '';
  return clue.charAt(0).toUpperCase() + clue.slice(1);
}

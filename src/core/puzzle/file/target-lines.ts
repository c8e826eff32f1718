import type { Language } from '../languages.ts';
import { MAX_TARGETS, MAX_WORD_LETTERS } from '../limits.ts';
import { plural } from '../plural.ts';
import { createTarget, distinctTargets, type Target } from '../puzzle.ts';
import { countLetters, fold, isWord, lowerCase } from '../spelling.ts';
import { quote, splitLines } from './lines.ts';

const HIDDEN = /\(hidden\)$/i;

export const TOO_MANY_TARGETS = `The list is past the limit of ${plural(MAX_TARGETS, 'word')} to find.`;

/** Why the text cannot be a word to find, or null if it can. */
export function targetProblem(text: string): string | null {
  if (!isWord(text)) return `${quote(text)} is not a word: a grid holds only letters.`;
  if (countLetters(fold(text, 'en')) <= MAX_WORD_LETTERS) return null;
  return `${quote(text)} is past the limit of ${MAX_WORD_LETTERS} letters a word.`;
}

/** `word`, `word = clue` or `word (hidden) = clue`. Commas may part several words that have no clue. */
export function splitTargetLine(line: string): Target[] {
  const [head = '', ...tail] = line.split('=');
  const clue = tail.join('=').trim();
  const words = clue ? [head] : head.split(/[,،、]/).filter((word) => word.trim());
  return words.map((word) =>
    createTarget(word.trim().replace(HIDDEN, '').trim(), clue, HIDDEN.test(word.trim())),
  );
}

export const formatTargetLines = (targets: readonly Target[]): string =>
  targets
    .map(({ text, clue, hidden }) => text + (hidden ? ' (hidden)' : '') + (clue && ` = ${clue}`))
    .join('\n');

/** Lines that are typed one by one. As in any list, a colon too may come before a clue. */
export function parseTargetLines(text: string, language: Language = 'en') {
  const targets: Target[] = [];
  const problems: { line: number; message: string }[] = [];
  const words = new Map<string, string>();
  for (const line of splitLines(text)) {
    for (const target of splitTargetLine(line.text.replace(/^([^=:]*):/, '$1='))) {
      const first = words.get(fold(target.text, language)) ?? target.text;
      const isTwin = lowerCase(first, language) !== lowerCase(target.text, language);
      const message = isTwin
        ? `${quote(target.text)} has the same letters as ${quote(first)}.`
        : targetProblem(target.text);
      if (message) problems.push({ line: line.number, message });
      else if (words.set(fold(target.text, language), first).size <= MAX_TARGETS) targets.push(target);
      else if (!problems.some((one) => one.message === TOO_MANY_TARGETS))
        problems.push({ line: line.number, message: TOO_MANY_TARGETS });
    }
  }
  return { targets: distinctTargets(targets, language), problems };
}

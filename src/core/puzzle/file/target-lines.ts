import type { Language } from '../languages.ts';
import { MAX_TARGETS, MAX_WORD_LETTERS } from '../limits.ts';
import { note, type Note } from '../note.ts';
import { createTarget, distinctTargets, type Target } from '../puzzle.ts';
import { countLetters, fold, isWord, lowerCase } from '../spelling.ts';
import { quote, splitLines } from './lines.ts';

const HIDDEN = /\(hidden\)$/i;

export const TOO_MANY_TARGETS = note('too-many-targets', MAX_TARGETS);

/** Why the text cannot be a word to find, or null if it can. */
export function targetProblem(text: string): Note | null {
  if (!isWord(text)) return note('target-not-a-word', quote(text));
  if (countLetters(fold(text, 'en')) <= MAX_WORD_LETTERS) return null;
  return note('target-too-long', quote(text), MAX_WORD_LETTERS);
}

/** `word`, `word = clue` or `word (hidden) = clue`. Commas may separate several words that have no clue. */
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

/** Reads a list that is typed one word a line. A clue may follow a colon as well as `=`. */
export function parseTargetLines(text: string, language: Language = 'en') {
  const targets: Target[] = [];
  const problems: { line: number; message: Note }[] = [];
  const words = new Map<string, string>();
  for (const line of splitLines(text)) {
    for (const target of splitTargetLine(line.text.replace(/^([^=:]*):/, '$1='))) {
      const first = words.get(fold(target.text, language)) ?? target.text;
      const isTwin = lowerCase(first, language) !== lowerCase(target.text, language);
      const message = isTwin
        ? note('target-same-letters', quote(target.text), quote(first))
        : targetProblem(target.text);
      if (message) problems.push({ line: line.number, message });
      else if (words.set(fold(target.text, language), first).size <= MAX_TARGETS) targets.push(target);
      else if (!problems.some((one) => one.message === TOO_MANY_TARGETS))
        problems.push({ line: line.number, message: TOO_MANY_TARGETS });
    }
  }
  return { targets: distinctTargets(targets, language), problems };
}

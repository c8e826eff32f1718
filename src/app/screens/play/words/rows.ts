import type { AnswerQuery } from '../../../../core/game/answer-search.ts';
import { EARNED_AT, lettersEarned } from '../../../../core/game/earned-help.ts';
import { wordsOf } from '../../../../core/game/game.ts';
import { rulesOfPlay } from '../../../../core/game/kinds.ts';
import type { Goal, Standing } from '../../../../core/game/standing.ts';
import { letteringOf, tilesOf } from '../../../../core/puzzle/lettering.ts';
import { clueWithBlanks } from '../../../../core/puzzle/own-word.ts';
import { formatCount, plural } from '../../../../core/puzzle/plural.ts';
import type { Puzzle } from '../../../../core/puzzle/puzzle.ts';
import type { Answer } from '../../../../core/puzzle/solution.ts';
import { countLetters, fold } from '../../../../core/puzzle/spelling.ts';
import { wordColour } from '../../../parts/board/look.ts';

export interface Entry {
  readonly word: string;
  readonly text: string;
  readonly state: 'found' | 'missed' | 'unfound' | 'blank';
  /** The first letters of a blank. */
  readonly known?: string;
  /** Absent for a target that has no place in the grid. */
  readonly answer?: Answer;
  readonly note?: string;
  readonly colour?: string;
  readonly isClue?: boolean;
  /** Found, but only after Solve or a hint had given it away. */
  readonly revealed?: true;
}

/** A list is flat rows, so that only those in view need be drawn. */
export type Row = { readonly key: string } & (
  | { readonly heading: string; readonly count: string; readonly major?: boolean }
  | { readonly entries: readonly Entry[]; readonly longest: number; readonly flows?: boolean }
);

/** A row wraps into 1, 2, 3 or 4 columns, as its longest entry allows, and each of those divides this. */
const ROW_ENTRIES = 12;

function inRows(key: string, entries: readonly Entry[]): Row[] {
  // A word that is not in the grid wraps, and does not widen every column for its label.
  const longest = entries
    .filter(({ answer, note }) => answer ?? !note)
    .reduce((most, { text, note }) => Math.max(most, text.length + (note?.length ?? 0)), 0);
  return Array.from({ length: Math.ceil(entries.length / ROW_ENTRIES) }, (_, row) => ({
    key: `${key} ${row}`,
    longest,
    entries: entries.slice(row * ROW_ENTRIES, (row + 1) * ROW_ENTRIES),
  }));
}

function groupBy<Key>(answers: readonly Answer[], keyOf: (answer: Answer) => Key): Map<Key, Answer[]> {
  const groups = new Map<Key, Answer[]>();
  for (const answer of answers) {
    const key = keyOf(answer);
    if (groups.get(key)?.push(answer) === undefined) groups.set(key, [answer]);
  }
  return groups;
}

const lengthOf = ({ word }: Answer) => countLetters(word);
const entryOf = (answer: Answer & Pick<Entry, 'revealed'>, state: Entry['state']): Entry => ({
  word: answer.word,
  text: answer.spelling,
  state,
  answer,
  revealed: answer.revealed,
});

/** Up to this many, each missing word has a blank of its own. */
const MOST_BLANKS = 150;

function blankFor({ word }: Answer, level: number): Entry {
  const letters = [...word];
  const known = letters.slice(0, lettersEarned(level, letters.length)).join('').toLowerCase();
  return { word, text: known.padEnd(letters.length, '·'), state: 'blank', known };
}

/**
 * The words found and the blanks still to fill, by length. `level` is the rank, which earns a blank its
 * first letters. With `latestFirst`, for a phone's few lines, the found words lead instead.
 */
export function progressRows(
  goal: Goal | null,
  { found }: Standing,
  level: number,
  latestFirst: boolean,
): Row[] {
  const needed = groupBy(goal?.needed ?? [], lengthOf);
  const have = groupBy(found, lengthOf);
  const lengths = [...new Set([...needed.keys(), ...have.keys()])].sort((a, b) => a - b);
  const foundWords = wordsOf(found);
  const showsBlanks = (goal?.needed.length ?? 0) <= MOST_BLANKS || level >= EARNED_AT.firstLetter;
  const asFound = (answer: Answer) => entryOf(answer, 'found');
  const byLength = lengths.flatMap((length) => {
    const words =
      have
        .get(length)
        ?.toSorted((a, b) => Number(b.common) - Number(a.common) || (a.word < b.word ? -1 : 1)) ?? [];
    const wanted = needed.get(length) ?? [];
    const missing = wanted.filter(({ word }) => !foundWords.has(word));
    if (latestFirst && missing.length === 0) return [];
    const count = wanted.length > 0 ? `${wanted.length - missing.length} of ${wanted.length}` : '';
    const entries = [
      ...(latestFirst ? [] : words.map(asFound)),
      ...(showsBlanks ? missing.map((answer) => blankFor(answer, level)) : []),
    ];
    return [{ key: `${length}`, heading: plural(length, 'letter'), count }, ...inRows(`${length}`, entries)];
  });
  const latest = { key: 'latest', entries: found.map(asFound).reverse(), longest: 0, flows: true };
  return latestFirst ? [latest, ...byLength] : byLength;
}

/** What an order groups its words by. A number is a count of letters or of points. */
const GROUP_KEYS: Record<AnswerQuery['order'], (answer: Answer) => string | number> = {
  letter: ({ word }) => String.fromCodePoint(word.codePointAt(0) ?? 0),
  length: lengthOf,
  score: ({ score }) => score,
};

const count = (answers: readonly Answer[]) => formatCount(answers.length);

export function answerRows(
  { found, missed }: Record<'found' | 'missed', readonly Answer[]>,
  order: AnswerQuery['order'],
): Row[] {
  // A rare word is never held against the player, so it is not among the missed.
  const sections = [
    ['Missed', 'missed', missed.filter(({ common }) => common)],
    ['Found', 'found', found],
    ['Bonus words', 'missed', missed.filter(({ common }) => !common)],
  ] as const;
  return sections.flatMap(([title, state, answers]) => {
    if (answers.length === 0) return [];
    const groups = [...groupBy(answers, GROUP_KEYS[order])].flatMap(([key, group]) => {
      const heading = typeof key === 'string' ? key : plural(key, order === 'score' ? 'point' : 'letter');
      const entries = group.map((answer) => entryOf(answer, state));
      return [
        { key: `${title} ${key}`, heading, count: count(group) },
        ...inRows(`${title} ${key}`, entries),
      ];
    });
    return [{ key: title, heading: title, count: count(answers), major: true }, ...groups];
  });
}

/** Targets keep their places as they are ticked off, until Solve sets the missed ones apart. */
export function targetRows(puzzle: Puzzle, goal: Goal | null, { found }: Standing, solved: boolean): Row[] {
  const order = new Map(found.map(({ word }, i) => [word, i]));
  const lettering = letteringOf(puzzle);
  const entries = puzzle.targets.map((target): Entry => {
    const { text, clue, hidden } = target;
    const word = fold(text, puzzle.language);
    const index = order.get(word);
    const fault = goal?.missing.has(word)
      ? 'not in the grid'
      : goal?.undecided.has(word)
        ? 'undecided'
        : undefined;
    const role = word === rulesOfPlay(puzzle).keyWord(puzzle) ? 'key word' : undefined;
    const shown = { word, text, answer: goal?.answers.get(word), note: fault ?? (clue || role) };
    if (index !== undefined)
      return {
        ...shown,
        state: 'found',
        answer: found[index],
        colour: wordColour(puzzle, word, index),
        revealed: found[index]?.revealed,
      };
    if (solved || !hidden) return { ...shown, state: solved ? 'missed' : 'unfound' };
    const length = plural(tilesOf(text, lettering).length, 'letter');
    return {
      ...shown,
      state: 'unfound',
      isClue: true,
      text: clueWithBlanks(target, puzzle.language) || length,
      note: fault ?? (clue && !/\bletters\b/.test(clue) ? length : undefined),
    };
  });
  // A mosaic keeps even the lengths of its words to itself.
  const secret = puzzle.kind === 'mosaic';
  const inOrderFound = () => found.flatMap(({ word }) => entries.find((entry) => entry.word === word) ?? []);
  if (!solved && secret)
    return [{ key: 'found', entries: inOrderFound().reverse(), longest: 0, flows: true }];
  if (!solved) return inRows('targets', entries);
  return (['missed', 'found'] as const).flatMap((state) => {
    const group = entries.filter((entry) => entry.state === state);
    const heading = {
      key: state,
      heading: state === 'found' ? 'Found' : 'Missed',
      count: `${group.length}`,
      major: true,
    };
    return group.length > 0 ? [heading, ...inRows(state, group)] : [];
  });
}

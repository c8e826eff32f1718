import type { AnswerQuery } from '../../game/answer-search.ts';
import type { Goal, Standing } from '../../game/standing.ts';
import { formatCount, plural } from '../../puzzle/plural.ts';
import type { Target } from '../../puzzle/puzzle.ts';
import type { Answer } from '../../puzzle/solution.ts';
import { countLetters, fold } from '../../puzzle/spelling.ts';
import { markColour } from '../board/look.ts';

export interface Entry {
  readonly word: string;
  readonly text: string;
  readonly state: 'found' | 'missed' | 'unfound';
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
  | { readonly entries: readonly Entry[]; readonly longest: number }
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

/** The words found so far, under a count of those left at each length. */
export function progressRows(goal: Goal | null, { found }: Standing): Row[] {
  const needed = groupBy(goal?.needed ?? [], lengthOf);
  const have = groupBy(found, lengthOf);
  const lengths = [...new Set([...needed.keys(), ...have.keys()])].sort((a, b) => a - b);
  return lengths.flatMap((length) => {
    const words = have.get(length)?.toSorted((a, b) => (a.word < b.word ? -1 : 1)) ?? [];
    const total = needed.get(length)?.length;
    const count = total ? `${words.filter(({ common }) => common).length} of ${total}` : '';
    const entries = words.map((answer) => entryOf(answer, 'found'));
    return [{ key: `${length}`, heading: plural(length, 'letter'), count }, ...inRows(`${length}`, entries)];
  });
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
    ['Found', 'found', found],
    ['Missed', 'missed', missed.filter(({ common }) => common)],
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
export function targetRows(
  targets: readonly Target[],
  goal: Goal | null,
  { found }: Standing,
  solved: boolean,
): Row[] {
  const order = new Map(found.map(({ word }, i) => [word, i]));
  const entries = targets.map(({ text, clue, hidden }): Entry => {
    const word = fold(text);
    const index = order.get(word);
    const fault = goal?.missing.has(word)
      ? 'not in the grid'
      : goal?.undecided.has(word)
        ? 'undecided'
        : undefined;
    const shown = { word, text, answer: goal?.answers.get(word), note: fault ?? (clue || undefined) };
    if (index !== undefined)
      return {
        ...shown,
        state: 'found',
        answer: found[index],
        colour: markColour(index),
        revealed: found[index]?.revealed,
      };
    if (solved || !hidden) return { ...shown, state: solved ? 'missed' : 'unfound' };
    const length = plural(countLetters(word), 'letter');
    return {
      ...shown,
      state: 'unfound',
      isClue: true,
      text: clue || length,
      note: fault ?? (clue ? length : undefined),
    };
  });
  if (!solved) return inRows('targets', entries);
  return (['found', 'missed'] as const).flatMap((state) => {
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

import type { Cell } from '../puzzle/grid.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { Answer } from '../puzzle/solution.ts';
import { countLetters, fold } from '../puzzle/spelling.ts';
import { createPathThrough } from '../solver/path-through.ts';
import { rulesOfPlay } from './kinds.ts';
import type { Goal, Standing } from './standing.ts';

export interface AnswerQuery {
  /** Letters that the word must hold, in a row. */
  readonly text: string;
  readonly show: 'all' | 'found' | 'missed' | 'common';
  readonly length: number | null;
  readonly through: Cell | null;
  readonly order: 'letter' | 'length' | 'score';
}

export const ALL_ANSWERS: AnswerQuery = {
  text: '',
  show: 'all',
  length: null,
  through: null,
  order: 'length',
};

const ORDERS: Record<AnswerQuery['order'], (a: Answer, b: Answer) => number> = {
  letter: () => 0,
  length: (a, b) => countLetters(b.word) - countLetters(a.word),
  score: (a, b) => b.score - a.score,
};

export function searchAnswers(
  puzzle: Puzzle,
  goal: Goal,
  standing: Standing,
  { text, show, length, through, order }: AnswerQuery,
): { found: Answer[]; missed: Answer[] } {
  const traced = new Map(standing.found.map((answer) => [answer.word, answer]));
  const letters = fold(text, puzzle.language);
  let answers = [...goal.answers.values()]
    .map((answer) => traced.get(answer.word) ?? answer)
    .filter(({ word }) => word.includes(letters) && (length === null || countLetters(word) === length))
    .filter(({ common }) => common || show !== 'common');
  if (through !== null) answers = passingThrough(puzzle, answers, through);
  // The goal is in alphabetical order, which a stable sort keeps within each length or score.
  answers.sort(ORDERS[order]);
  return {
    found: show === 'missed' ? [] : answers.filter(({ word }) => traced.has(word)),
    missed: show === 'found' ? [] : answers.filter(({ word }) => !traced.has(word)),
  };
}

/** A target has its own place, but a dictionary word passes through a cell if any of its paths does. */
function passingThrough(puzzle: Puzzle, answers: readonly Answer[], cell: Cell): Answer[] {
  const pathThrough = createPathThrough(puzzle, cell);
  return answers.flatMap((answer) => {
    if (answer.path.includes(cell)) return answer;
    const path = rulesOfPlay(puzzle).listed ? null : pathThrough(answer.word);
    return path ? { ...answer, path } : [];
  });
}

import { note, type Note } from '../../../core/puzzle/note.ts';
import { fold, isWord } from '../../../core/puzzle/spelling.ts';
import { quote } from '../../../core/puzzle/file/lines.ts';
import { meanOf } from '../clean.ts';
import type { InGrid } from '../evidence.ts';
import type { Entry, Ledger } from '../ledger.ts';
import { countWords, hasLetters } from './items.ts';

/** One way to read some lines of one shape. */
export interface Proposal {
  /** Describes this reading, for a warning. */
  readonly says: Note;
  /** The entries of each line. */
  readonly entries: readonly (readonly Entry[])[];
  /** How usual it is to write a list so, from 0 to about 1. */
  readonly odds: number;
  readonly table?: Ledger['table'];
  /** The names of the columns that it leaves out. */
  readonly unused?: readonly string[];
}

/** The warning that a text was read one way, though another is nearly as likely. */
export const guess = (text: string, reading: Note, other: Note): Note =>
  note('read-as', quote(text), reading, other);

/** How likely a text of no, one, two… words is to be an entry. */
const BY_LENGTH = [0, 1, 0.9, 0.75, 0.5, 0.35];
const SPELLED = 2;
/** A second reading that comes this near to the first is worth a warning. */
const CLOSE = 0.09;
const SAMPLE_LINES = 200;

export const likeness = (text: string): number =>
  isWord(text.replace(/[()/]/g, '')) ? (BY_LENGTH[countWords(text)] ?? 0.2) : 0;

/** The best evidence is that the grid spells the words, and not their clues. Next is that they look like words. */
function scoreOf({ entries, odds }: Proposal, inGrid: InGrid | null): number {
  const lines = entries.slice(0, SAMPLE_LINES).map((line) => line.filter(({ text }) => hasLetters(text)));
  // A small grid spells many things along crooked paths, by chance.
  const spelling = (text: string) =>
    fold(text, 'en').length > 2 && inGrid?.(text) ? (inGrid(text, 'straight') ? 1 : 0.6) : 0;
  return meanOf(lines, (line) => {
    const spelled =
      meanOf(line, ({ text }) => spelling(text)) ** 2 -
      meanOf(line, ({ clue }) => spelling(clue.split(',')[0] ?? ''));
    return odds * meanOf(line, ({ text }) => likeness(text)) + SPELLED * spelled;
  });
}

/** The best of the proposals, and any other that gives other words and is nearly as good. */
export function choose(proposals: readonly Proposal[], inGrid: InGrid | null): (Proposal | undefined)[] {
  const ranked = proposals.map((one) => ({ ...one, score: scoreOf(one, inGrid) }));
  const [best, ...others] = ranked.sort((a, b) => b.score - a.score);
  const wordsOf = (one?: Proposal) => one?.entries.flatMap((line) => line.map(({ text }) => text)).join();
  const least = Math.max(0, (best?.score ?? 0) - CLOSE);
  return [best, others.find((one) => one.score > least && wordsOf(one) !== wordsOf(best))];
}

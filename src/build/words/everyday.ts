import { fold } from '../../core/puzzle/spelling.ts';
import { readScowl } from './english.ts';

const upTo = (level: number) => new Set(readScowl(level).map((word) => fold(word)));
const [familiar, everyday] = [upTo(20), upTo(35)];

/** What a word takes off the charm of a frozen Mini, by its level in SCOWL. */
export const strangeness = (word: string): number =>
  familiar.has(word) ? 0 : everyday.has(word) ? 0.35 : Infinity;

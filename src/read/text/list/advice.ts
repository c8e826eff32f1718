import { runsOf, shareOf } from '../clean.ts';
import { ABOUT_WORDS, ADVICE_HEADING, STEP } from '../vocabulary.ts';
import { countWords } from './items.ts';
import type { Sorted } from './sort-items.ts';

const lengthOf = ({ label, mark, fields }: Sorted) => countWords(mark ? label : (fields.find(Boolean) ?? ''));

/** Steps and tips are set out as lists too, but beside a list of words they stand out as phrases. */
export function adviceIn(rows: readonly Sorted[]): Sorted[] {
  const sections = runsOf(rows, (a, b) => a.section === b.section);
  if (sections.length < 2) return [];
  const isShort = (row: Sorted) => lengthOf(row) === 1 || row.name !== undefined;
  if (!sections.some((own) => shareOf(own, isShort) >= 0.7)) return [];
  const phrases = sections.filter((own) => shareOf(own, (row) => !!row.marker && !isShort(row)) > 0.5);
  const advises = (row: Sorted) => lengthOf(row) > 1 && (STEP.test(row.label) || ABOUT_WORDS.test(row.label));
  const isLong = (row: Sorted) => lengthOf(row) > 2 || ABOUT_WORDS.test(row.label);
  return phrases
    .filter(
      (own) =>
        ADVICE_HEADING.test(own[0]?.heading ?? '') ||
        (shareOf(own, advises) > 0.5 && shareOf(own, isLong) >= 0.3),
    )
    .flat();
}

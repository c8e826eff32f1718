import { useDeferredValue, useMemo } from 'react';
import type { Choices } from '../../../read/text/ledger.ts';
import { readPuzzle, type Reading } from '../../../read/text/read-puzzle.ts';
import { InputError, messageOf } from '../../../core/puzzle/input-error.ts';

export type Corrections = Choices & Required<Pick<Choices, 'qu' | 'roles'>>;

export interface Failure {
  readonly message: string;
  /** The text of the line at fault, since the box that holds it has no line numbers. */
  readonly culprit: string | undefined;
  /** Whether it could be read by patching its bad cells. */
  readonly mendable: boolean;
}

const LONGEST_CULPRIT = 120;

function tryReading(text: string, corrections: Corrections): { reading?: Reading; error?: unknown } {
  try {
    return { reading: readPuzzle(text, corrections) };
  } catch (error) {
    return { error };
  }
}

function read(
  text: string,
  corrections: Corrections,
): { reading?: Reading; failure?: Failure; lines: Reading['lines'] } {
  if (text.trim() === '') return { lines: [] };
  const { reading, error } = tryReading(text, corrections);
  if (reading) return { reading, lines: reading.lines };

  const line = error instanceof InputError ? error.line : undefined;
  const mended = tryReading(text, { ...corrections, mend: true }).reading;
  const culprit =
    line === undefined ? undefined : text.split(/\r\n?|\n/)[line - 1]?.slice(0, LONGEST_CULPRIT);
  // A correction that makes the text unreadable must not take away the means to take it back.
  const { lines = [] } = mended ?? tryReading(text, { ...corrections, roles: {} }).reading ?? {};
  return { failure: { message: messageOf(error), culprit, mendable: mended !== undefined }, lines };
}

export function useReading(text: string, corrections: Corrections) {
  const settled = useDeferredValue(text);
  return useMemo(() => read(settled, corrections), [settled, corrections]);
}

import { createPuzzle, type Puzzle, type PuzzleParts } from '../../core/puzzle/puzzle.ts';
import { placeTargets } from '../../core/solver/place-targets.ts';

const UMLAUT = /[äöü]/i;

/** With no language named, a puzzle is German if its grid then holds more of its words: Käse as KAESE. */
export function inLikelyLanguage(parts: PuzzleParts): Puzzle {
  const plain = createPuzzle(parts);
  if (plain.language !== 'en' || !plain.targets.some(({ text }) => UMLAUT.test(text.normalize())))
    return plain;
  const german = createPuzzle({ ...parts, language: 'de' });
  return placeTargets(german).missing.length < placeTargets(plain).missing.length ? german : plain;
}

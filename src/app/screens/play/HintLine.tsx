import { concealWord, type Hint } from '../../../core/game/hints.ts';
import { targetFor } from '../../../core/game/kinds.ts';
import { tileAt } from '../../../core/puzzle/grid.ts';
import { clueWithBlanks } from '../../../core/puzzle/own-word.ts';
import { lettersAlong } from '../../../core/puzzle/path.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { countLetters } from '../../../core/puzzle/spelling.ts';
import { formatTile } from '../../../core/puzzle/tile.ts';
import { selectPuzzle, selectView } from '../../store/selectors.ts';
import { useGame } from '../../parts/use-store.ts';
import { useDefinition } from './words/use-definition.ts';
import { placesIn, type NamePlace } from './sentences.ts';
import { StatusText } from './StatusLine.tsx';

/** What a word means, or why that cannot be said. */
type Meaning = { readonly text: string } | keyof typeof NO_MEANING;

const NO_MEANING = {
  looking: 'Looking up its meaning…',
  none: 'There is no definition of it.',
  unreachable: 'Its meaning could not be downloaded.',
};

export function describeHint(
  puzzle: Puzzle,
  { answer: { word, spelling, path }, step }: Hint,
  meaning: Meaning,
  place: NamePlace,
): string {
  const [first = 0] = path;
  const tile = formatTile(tileAt(puzzle.grid, first));
  const subject = targetFor(puzzle, word)?.hidden === false ? spelling.toUpperCase() : 'A word';
  const outline = `${countLetters(word)} letters, starting ${lettersAlong(puzzle.grid, path.slice(0, 2))}`;
  switch (step) {
    case 'start':
      return `${subject} starts at the ringed ${tile}: ${place(first)}.`;
    case 'next letter':
      return `${subject} has ${outline}. Its next letter is at ${place(path[1] ?? first)}.`;
    case 'meaning':
      return typeof meaning === 'string'
        ? `${outline}. ${NO_MEANING[meaning]}`
        : `${outline}. Clue: ${meaning.text}`;
    case 'word':
      return `The word is ${spelling.toUpperCase()}, from ${place(first)} to ${place(path.at(-1) ?? first)}.`;
    case 'cells':
      return `A theme word uses the ${path.length} ringed letters. Another hint gives their order.`;
    case 'order':
      return `Follow the arrows from the ringed ${tile}: ${[...lettersAlong(puzzle.grid, path)].join(' ')}.`;
  }
}

function useMeaning(puzzle: Puzzle, hint: Hint): Meaning {
  const word = hint.step === 'meaning' ? hint.answer.word : null;
  const target = word && targetFor(puzzle, word);
  const clue = target && clueWithBlanks(target, puzzle.language);
  const { output, working, error } = useDefinition(clue ? null : word);
  if (clue) return { text: clue };
  if (word && output?.senses[0]) return { text: concealWord(output.senses[0].text, [word, output.base]) };
  return working ? 'looking' : error ? 'unreachable' : 'none';
}

export default function HintLine({ hint }: { hint: Hint }) {
  const puzzle = useGame(selectPuzzle);
  const place = placesIn(useGame(selectView));
  return <StatusText text={describeHint(puzzle, hint, useMeaning(puzzle, hint), place)} />;
}

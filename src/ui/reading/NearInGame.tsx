import { selectPuzzle } from '../../store/selectors.ts';
import { useEdits } from '../editor/use-edits.ts';
import { useGame } from '../store.ts';
import { NearMatches } from './NearMatches.tsx';

/** Near matches for the puzzle in hand. */
export default function NearInGame() {
  const { edit } = useEdits();
  const puzzle = useGame(selectPuzzle);
  return <NearMatches puzzle={puzzle} onMend={(grid) => edit({ ...puzzle, grid })} />;
}

import { selectPuzzle } from '../../../store/selectors.ts';
import { useEdits } from '../../change/use-edits.ts';
import { useGame } from '../../../parts/use-store.ts';
import { NearMatches } from '../../../parts/reading/NearMatches.tsx';

/** Near matches for the puzzle in hand. */
export default function NearInGame() {
  const { edit } = useEdits();
  const puzzle = useGame(selectPuzzle);
  return <NearMatches puzzle={puzzle} onMend={(grid) => edit({ ...puzzle, grid })} />;
}

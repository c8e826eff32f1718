import { useMemo } from 'react';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { createMatches } from '../../store/matches.ts';
import { savedTable, savedTally } from '../../store/saved-together.ts';
import { createTableActions } from '../../store/table.ts';
import { useJob } from '../../parts/use-job.ts';
import { useGame, useGameStore } from '../../parts/use-store.ts';

export function useTogether() {
  const {
    core,
    actions: { openGame },
  } = useGameStore();
  return useMemo(
    () => ({ matches: createMatches(core, openGame), tables: createTableActions(core, openGame) }),
    [core, openGame],
  );
}

export function useTally() {
  const { core } = useGameStore();
  return useGame(() => savedTally.read(core));
}

export function useTable() {
  const { core } = useGameStore();
  return useGame(() => savedTable.read(core));
}

/** By the built-in dictionary, so that everyone gets the same verdicts. */
export const useSolution = (puzzle: Puzzle | null) =>
  useJob(
    'solve',
    useMemo(() => puzzle && { puzzle, ownList: null }, [puzzle]),
  );

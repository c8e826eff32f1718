import { useMemo } from 'react';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import type { Table } from '../../../together/table.ts';
import type { Tally } from '../../../together/tally.ts';
import { useRecord } from '../../parts/use-records.ts';
import { useActions, useGameStore } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { ONLY } from '../../shelf/play-kinds.ts';
import { TALLY } from '../../shelf/together-kinds.ts';
import { changeTable } from '../../store/table.ts';

export const useTally = (): Tally => useRecord(TALLY, ONLY) ?? [];

export function useChangeTable({ id }: Table) {
  const { core } = useGameStore();
  return (changed: (table: Table, now: number) => Table) => void changeTable(core, id, changed);
}

/** By the built-in dictionary, so that everyone gets the same verdicts. */
export const useSolution = (puzzle: Puzzle) =>
  useTask(
    useActions().job('solve'),
    useMemo(() => ({ puzzle, ownList: null }), [puzzle]),
  );

import { useMemo } from 'react';
import { createEditActions } from '../../store/edit-actions.ts';
import { useGameStore } from '../../parts/use-store.ts';

export function useEdits() {
  const { core } = useGameStore();
  return useMemo(() => createEditActions(core), [core]);
}

import { useMemo } from 'react';
import { createEditActions } from '../../store/edit-actions.ts';
import { useGameStore } from '../store.ts';

export function useEdits() {
  const { core } = useGameStore();
  return useMemo(() => createEditActions(core), [core]);
}

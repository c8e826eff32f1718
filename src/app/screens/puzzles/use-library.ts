import { useMemo } from 'react';
import { createLibrary, type Library } from '../../store/library.ts';
import { useGameStore } from '../../parts/use-store.ts';

export function useLibrary(): Library {
  const { core } = useGameStore();
  return useMemo(() => createLibrary(core), [core]);
}

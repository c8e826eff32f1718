import { useMemo } from 'react';
import { createLibrary, type Library } from '../../store/library.ts';
import { useGameStore } from '../store.ts';

export function useLibrary(): Library {
  const { core } = useGameStore();
  return useMemo(() => createLibrary(core), [core]);
}

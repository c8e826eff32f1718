import { useEffect, useRef, useState } from 'react';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import type { Actions, GameStore } from '../../store/store.ts';
import { useGameStore } from '../../parts/use-store.ts';

/** Makes a hook for all that is typed and chosen in a dialog. It outlives the dialog until it is used. */
export function createDraft<Draft extends object>() {
  const kept = new WeakMap<GameStore, Draft>();

  return function useDraft(start: (kept: Draft | undefined) => Draft) {
    const store = useGameStore();
    const [draft, setDraft] = useState(() => start(kept.get(store)));
    const wasUsed = useRef((): boolean => false);

    useEffect(() => {
      kept.set(store, draft);
      return () => {
        if (wasUsed.current()) kept.delete(store);
      };
    }, [store, draft]);

    return {
      draft,
      change: (part: Partial<Draft> | ((before: Draft) => Partial<Draft>)) =>
        setDraft((before) => ({ ...before, ...(typeof part === 'function' ? part(before) : part) })),

      /** The draft is used only if its puzzle arrives: the player may cancel when asked about unsaved edits. */
      open(puzzle: Puzzle, view?: Parameters<Actions['openPuzzle']>[1]): void {
        wasUsed.current = () => selectPuzzle(store.state.getState()).grid === puzzle.grid;
        store.actions.openPuzzle(puzzle, view);
      },

      /** For a draft that another dialog takes over. */
      forget(): void {
        kept.delete(store);
      },
    };
  };
}

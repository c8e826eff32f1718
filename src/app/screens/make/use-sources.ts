import { useEffect, useMemo, useState } from 'react';
import { hasTargets } from '../../../core/puzzle/puzzle.ts';
import { createLibrary } from '../../store/library.ts';
import { createThemeLoader, type Category } from '../../../make/themes/theme-file.ts';
import { useGameStore } from '../../parts/use-store.ts';

/** What a puzzle or a book can start from: the saved puzzles that have words, the latest first, and the themes. */
export function useSources() {
  const { core, actions } = useGameStore();
  const themes = useMemo(() => createThemeLoader(actions.fetchText), [actions]);
  const [games] = useState(() =>
    createLibrary(core)
      .listGames()
      .map(({ game }) => game)
      // Make shows the answers, and a day's puzzle or a round must not be read ahead.
      .filter(({ puzzle, origin, round }) => hasTargets(puzzle) && origin !== 'daily' && round === null),
  );
  const [categories, setCategories] = useState<readonly Category[] | 'failed'>([]);
  useEffect(() => void themes.categories().then(setCategories, () => setCategories('failed')), [themes]);
  return { games, themes, categories };
}

import { useEffect, useEffectEvent, useMemo } from 'react';
import { useActions, useGame } from '../../../parts/use-store.ts';
import { useTask } from '../../../parts/use-task.ts';

export function useDefinition(word: string | null) {
  const language = useGame((state) => state.play.game.puzzle.language);
  const familyFilter = useGame((state) => state.player.settings.familyFilter);
  const input = useMemo(
    () => (word === null ? null : { word, language, familyFilter }),
    [word, language, familyFilter],
  );
  const task = useTask(useActions().job('define'), input);
  const retry = useEffectEvent(() => task.error !== undefined && task.retry());
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('online', () => retry(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return task;
}

import { useMemo } from 'react';
import { useJob } from '../../../parts/use-job.ts';
import { useGame } from '../../../parts/use-store.ts';

export function useDefinition(word: string | null) {
  const language = useGame((state) => state.play.game.puzzle.language);
  const familyFilter = useGame((state) => state.player.settings.familyFilter);
  const input = useMemo(
    () => (word === null ? null : { word, language, familyFilter }),
    [word, language, familyFilter],
  );
  return useJob('define', input);
}

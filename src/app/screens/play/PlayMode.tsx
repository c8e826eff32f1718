import './play.css';
import { onDemand, useLoaded } from '../../parts/on-demand.tsx';
import { useGame } from '../../parts/use-store.ts';
import { Controls } from './Controls.tsx';
import { PlayBoard } from './PlayBoard.tsx';
import { Prompt } from './Prompt.tsx';
import { usePlayKeys } from './use-play-keys.ts';

// The board can be traced before these have arrived.
const WordsPanel = onDemand(() => import('./words/WordsPanel.tsx'));
const loadEffects = () => import('./effects/Effects.tsx');

export function PlayMode() {
  usePlayKeys();
  const gameId = useGame((state) => state.play.game.id);
  const effects = useLoaded(loadEffects);
  return (
    <>
      <Prompt />
      {effects && <effects.default />}
      <PlayBoard />
      <Controls />
      <WordsPanel key={gameId} />
    </>
  );
}

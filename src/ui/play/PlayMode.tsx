import './play.css';
import { useDeferredValue } from 'react';
import { useGame } from '../store.ts';
import { WordsPanel } from '../words/WordsPanel.tsx';
import { Controls } from './Controls.tsx';
import { PlayBoard } from './PlayBoard.tsx';
import { Prompt } from './Prompt.tsx';
import { usePlayKeys } from './use-play-keys.ts';

export function PlayMode() {
  usePlayKeys();
  const gameId = useGame((state) => state.play.game.id);
  const boardIsDrawn = useDeferredValue(true, false);
  return (
    <>
      <Prompt />
      <PlayBoard />
      <Controls />
      {boardIsDrawn && <WordsPanel key={gameId} />}
    </>
  );
}

import './screen.css';
import { useEffect, useLayoutEffect } from 'react';
import { titleOf } from '../../game/game.ts';
import { isUnderway } from '../../game/round.ts';
import { onDemand } from '../parts/on-demand.tsx';
import { useInterval } from '../parts/use-interval.ts';
import { PlayMode } from '../play/PlayMode.tsx';
import { useActions, useGame } from '../store.ts';
import { Banners } from './Banners.tsx';
import { Dialogs } from './Dialogs.tsx';
import { Header } from './Header.tsx';
import { TitleBar } from './TitleBar.tsx';
import { useFocusRescue } from './use-focus-rescue.ts';
import { useShortcuts } from './use-shortcuts.ts';

const ChangeMode = onDemand(() => import('../editor/ChangeMode.tsx'));

const CLOCK_TICK_MS = 250;

export function Screen() {
  const { tick, setMode } = useActions();
  const mode = useGame((state) => state.play.mode);
  const grid = useGame((state) => state.play.game.puzzle.grid);
  const title = useGame((state) => titleOf(state.play.game.puzzle));
  const theme = useGame((state) => state.player.settings.theme);
  useInterval(
    tick,
    useGame(({ play }) => (isUnderway(play.game.round) && play.clockAt !== null ? CLOCK_TICK_MS : null)),
  );
  useShortcuts();
  useFocusRescue();

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  useEffect(() => {
    document.title = `${title} · Wordtrail`;
  }, [title]);

  return (
    <>
      <div className="screen" data-mode={mode} style={{ '--rows': grid.height, '--columns': grid.width }}>
        <Header />
        <main>
          <Banners />
          <TitleBar />
          {mode === 'play' ? <PlayMode /> : <ChangeMode onGiveUp={() => setMode('play')} />}
        </main>
      </div>
      <Dialogs />
    </>
  );
}

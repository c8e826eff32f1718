import './screen.css';
import { useEffect, useLayoutEffect } from 'react';
import { titleOf } from '../../../core/game/game.ts';
import { isUnderway } from '../../../core/game/round.ts';
import { selectRules, selectView } from '../../store/selectors.ts';
import { isLarge } from '../../parts/board/look.ts';
import { onDemand } from '../../parts/on-demand.tsx';
import { useInterval } from '../../parts/use-interval.ts';
import { PlayMode } from './PlayMode.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';
import { Banners } from './Banners.tsx';
import { Commands, FOR_THIS_PUZZLE, Header } from './Header.tsx';
import { TitleBar } from '../shell/TitleBar.tsx';

const Extras = onDemand(() => import('./Extras.tsx'));
const ChangeMode = onDemand(() => import('../change/ChangeMode.tsx'));

const CLOCK_TICK_MS = 250;

export function Screen() {
  const { tick, setMode } = useActions();
  const mode = useGame((state) => state.play.mode);
  const grid = useGame((state) => selectView(state).puzzle.grid);
  const listRows = useGame((state) => Math.ceil(state.play.game.puzzle.targets.length / 4));
  const kind = useGame((state) => selectRules(state).name);
  const title = useGame((state) => titleOf(state.play.game.puzzle));
  const theme = useGame((state) => state.player.settings.theme);
  useInterval(
    tick,
    useGame(({ play }) => (isUnderway(play.game.round) && play.clockAt !== null ? CLOCK_TICK_MS : null)),
  );

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  useEffect(() => {
    document.title = `${title} · Wordtrail`;
  }, [title]);

  return (
    <>
      <div
        className="screen"
        data-mode={mode}
        data-kind={kind}
        data-large={isLarge(grid) || undefined}
        style={{ '--rows': grid.height, '--columns': grid.width, '--list-rows': listRows }}
      >
        <Header />
        <main>
          <Banners />
          <TitleBar />
          {mode === 'play' ? <PlayMode /> : <ChangeMode onGiveUp={() => setMode('play')} />}
          <div className="puzzle-commands">
            <Commands commands={FOR_THIS_PUZZLE} className="quiet small" />
          </div>
        </main>
      </div>
      <Extras />
    </>
  );
}

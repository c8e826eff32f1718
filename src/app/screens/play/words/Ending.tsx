import { themeMarkOf } from '../../../../core/game/theme-games.ts';
import { loadPart } from '../../../store/load-part.ts';
import { selectGoal, selectRules, selectPuzzle, selectStanding } from '../../../store/selectors.ts';
import type { Dialog } from '../../../store/state.ts';
import { bringIntoView } from '../../../parts/bring-into-view.ts';
import { JobProgress } from '../../../parts/JobProgress.tsx';
import { useTask } from '../../../parts/use-task.ts';
import { useGame, useGameStore } from '../../../parts/use-store.ts';
import { ChallengeButton } from '../../together/ChallengeButton.tsx';

const loadThemes = () => loadPart(import('../../../store/themes.ts'));

function WaysOn() {
  const { core, actions } = useGameStore();
  const game = useGame((state) => state.play.game);
  const kind = useGame(selectRules);
  const opening = useTask();
  const button = (name: string, onClick: () => void, primary = false) => (
    <button type="button" className={primary ? 'button small primary' : 'button small'} onClick={onClick}>
      {name}
    </button>
  );
  const show = (name: Dialog['name']) => () => actions.showDialog({ name });
  const next = () => opening.start(async (options) => (await loadThemes()).openNextPuzzle(core, options));
  const again = () =>
    opening.start(async (options) => {
      const { themeOfGame, openTheme } = await loadThemes();
      const theme = themeOfGame(game);
      if (theme) await openTheme(core, theme.themeId, theme.way, { ...options, fresh: true });
    });

  return (
    <>
      <div className="row">
        {game.origin === 'bundled' && button('Next puzzle', next, true)}
        {game.origin !== 'bundled' &&
          game.origin !== 'daily' &&
          button('Play another', show(kind.listed ? 'puzzles' : 'new'), true)}
        {themeMarkOf(game.id) && button('Fresh grid', again)}
        {(game.origin === 'daily' || kind.name === 'mosaic') &&
          button('See result', show('result'), game.origin === 'daily')}
        {kind.listed && <ChallengeButton />}
      </div>
      <JobProgress label="Making the grid" job={opening} />
    </>
  );
}

export function Ending() {
  const puzzle = useGame(selectPuzzle);
  const { finished } = useGame(selectStanding);
  const answersShown = useGame((state) => state.play.showing.answers);
  const hasBonus = useGame(
    (state) => (selectGoal(state)?.answers.size ?? 0) > selectStanding(state).goalTotal,
  );
  const message = puzzle.message && (
    <p>
      The ringed letters spell: <strong>{puzzle.message}</strong>
    </p>
  );
  if (!finished) return answersShown && message;
  return (
    <div ref={bringIntoView} className="callout row spread ending">
      <div>
        <strong>{hasBonus ? 'You found every common word!' : 'You found every word!'}</strong>
        {message}
      </div>
      <WaysOn />
    </div>
  );
}

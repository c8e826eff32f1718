import './words.css';
import { memo, useEffect, useMemo } from 'react';
import {
  selectGoal,
  selectRules,
  selectPaused,
  selectPuzzle,
  selectReplayed,
  selectReplayingAll,
  selectStanding,
} from '../../../store/selectors.ts';
import { selectEarnedLevel } from '../../../store/tile-notes.ts';
import { WindowedList } from '../../../parts/LongList.tsx';
import { onDemand } from '../../../parts/on-demand.tsx';
import { HintLine } from '../Prompt.tsx';
import { Panel } from '../Panel.tsx';
import { useUpright } from '../use-upright.ts';
import { useGame } from '../../../parts/use-store.ts';
import { DefinitionCard } from './DefinitionCard.tsx';
import { Notes } from './Notes.tsx';
import { EarnedHelp, PanelFoot } from './PanelFoot.tsx';
import { progressRows, targetRows } from './rows.ts';
import { Scoreboard } from './Scoreboard.tsx';
import { WordRows } from './WordRows.tsx';

const Answers = onDemand(() => import('./Answers.tsx'));

const GridQuestion = onDemand(() => import('../../change/GridQuestion.tsx'));

/** A bare grid of the player's own may leave something to ask. */
function OpenQuestion() {
  const mayAsk = useGame(
    ({ play: { game } }) =>
      game.origin === 'own' &&
      (game.puzzle.targets.length > 0 || game.found.length === 0) &&
      (game.puzzle.rules.paths === 'straight' || game.puzzle.grid.tiles.includes('Q')),
  );
  return mayAsk && <GridQuestion />;
}

function WordList() {
  const puzzle = useGame(selectPuzzle);
  const { listed } = useGame(selectRules);
  const level = useGame(selectEarnedLevel);
  const upright = useUpright();
  const goal = useGame(selectGoal);
  const standing = useGame(selectStanding);
  const solved = useGame((state) => state.play.showing.answers && !selectPaused(state));
  const rows = useMemo(
    () =>
      listed ? targetRows(puzzle, goal, standing, solved) : progressRows(goal, standing, level ?? 0, upright),
    [puzzle, listed, goal, standing, solved, level, upright],
  );
  useEffect(() => {
    // Fetched once there are answers to show, so that Solve and Hint never wait. A failure shows on first use.
    if (goal) void Promise.allSettled([Answers.preload(), HintLine.preload(), WindowedList.preload()]);
  }, [goal]);
  return solved && goal && !listed ? <Answers goal={goal} /> : <WordRows rows={rows} />;
}

/** The word that the player chose, as opposed to one that Replay all is passing through. */
function ChosenWord() {
  const chosen = useGame((state) => (selectReplayingAll(state) ? null : selectReplayed(state)));
  return chosen && <DefinitionCard answer={chosen} />;
}

export default memo(function WordsPanel() {
  const listed = useGame((state) => selectRules(state).listed);
  const answersShown = useGame((state) => state.play.showing.answers);
  return (
    <Panel label="Progress" wantsRoom={answersShown && !listed} pinned={<ChosenWord />}>
      <OpenQuestion />
      <Scoreboard />
      <Notes />
      <div className="words" data-targets={listed || undefined}>
        <WordList />
      </div>
      <EarnedHelp />
      <PanelFoot />
    </Panel>
  );
});

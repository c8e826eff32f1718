import { wordsOf } from '../../../../core/game/game.ts';
import { hintCredit, rulesOfPlay } from '../../../../core/game/kinds.ts';
import { plural } from '../../../../core/puzzle/plural.ts';
import { selectGoal, selectRules, selectStanding } from '../../../store/selectors.ts';
import { onDemand } from '../../../parts/on-demand.tsx';
import { useActions, useGame } from '../../../parts/use-store.ts';
import { NewDay, PastDay } from './DailyNotes.tsx';
import { Ending } from './Ending.tsx';

const NearInGame = onDemand(() => import('./NearInGame.tsx'));

function SolverTrouble() {
  const { solveAgain } = useActions();
  const failure = useGame(({ play }) => play.failure);
  const undecided = useGame((state) =>
    selectRules(state).listed ? 0 : (selectGoal(state)?.undecided.size ?? 0),
  );
  if (failure === null) {
    return (
      undecided > 0 && (
        <p className="callout">
          {plural(undecided, 'word')} took too long to search for, and will count only as a bonus.
        </p>
      )
    );
  }
  return (
    <div className="callout error with-action">
      <p role="alert">{failure}</p>
      <button type="button" className="button small" onClick={solveAgain}>
        Try again
      </button>
    </div>
  );
}

function Waiting() {
  const words = useGame(({ play }) =>
    play.game.found.flatMap(({ word, waiting }) => (waiting ? word.toLowerCase() : [])).join(', '),
  );
  return words && <p className="description">Waiting to be checked: {words}</p>;
}

/** What the clue-solver has to go on, and how near the next hint is. */
function MosaicClue() {
  const game = useGame((state) => state.play.game);
  const { finished } = useGame(selectStanding);
  const revealed = useGame((state) => state.play.showing.answers);
  const price = useGame(selectRules).wordsPerHint ?? 0;
  const hasKey = wordsOf(game.found).has(rulesOfPlay(game.puzzle).keyWord(game.puzzle) ?? '');
  const { hints, wordsToGo } = hintCredit(game);
  return (
    <div className="mosaic-clue">
      {game.puzzle.description && <strong>{game.puzzle.description}</strong>}
      {!hasKey && !revealed && (
        <p className="soft">
          One word or phrase {game.puzzle.description && 'sums it up, and '}touches two opposite sides.
        </p>
      )}
      {!finished && !revealed && (
        <p className="soft">
          <span className="hint-meter" aria-hidden>
            {Array.from({ length: price }, (_, i) => (
              <i key={i} data-full={hints > 0 || i < price - wordsToGo || undefined} />
            ))}
          </span>
          {hints > 0
            ? `${plural(hints, 'hint')} to use`
            : `Find ${plural(wordsToGo, 'non-theme word')} to earn a hint`}
        </p>
      )}
    </div>
  );
}

/** Whatever there is to say about this game, above its words. */
export function Notes() {
  const { showDialog } = useActions();
  const lacksWords = useGame((state) => Boolean(selectGoal(state)?.missing.size));
  const roundIsOver = useGame((state) => Boolean(state.play.game.round?.result) && !state.play.game.match);
  const description = useGame((state) =>
    state.play.showing.answers ? '' : state.play.game.puzzle.description,
  );
  const seenAnswers = useGame(
    (state) => state.play.game.help.solved && !state.play.showing.answers && !selectStanding(state).finished,
  );
  const isMosaic = useGame((state) => selectRules(state).name === 'mosaic');
  return (
    <>
      <NewDay />
      <SolverTrouble />
      <Waiting />
      {lacksWords && <NearInGame />}
      <Ending />
      {isMosaic ? <MosaicClue /> : description && <p className="description">{description}</p>}
      {roundIsOver && (
        <button type="button" className="button small" onClick={() => showDialog({ name: 'summary' })}>
          Round summary
        </button>
      )}
      {seenAnswers && (
        <p className="description">
          You have seen the answers, so words that you find now are marked as revealed.
        </p>
      )}
      <PastDay />
    </>
  );
}

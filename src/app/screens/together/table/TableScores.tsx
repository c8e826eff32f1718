import { useEffect, useMemo, useState } from 'react';
import type { Puzzle } from '../../../../core/puzzle/puzzle.ts';
import {
  overrule,
  pointsOf,
  scoreTable,
  totalsOf,
  winnerOf,
  type Table,
} from '../../../../together/table.ts';
import { Dialog } from '../../../parts/Dialog.tsx';
import { JobProgress } from '../../../parts/JobProgress.tsx';
import { useTask } from '../../../parts/use-task.ts';
import { useGame } from '../../../parts/use-store.ts';
import { Headline } from '../Headline.tsx';
import { ScoreSheet } from '../ScoreSheet.tsx';
import { useSolution, useTogether } from '../use-together.ts';
import { explainRefusal, listNames } from '../wording.ts';
import { BoardEntry } from './BoardEntry.tsx';
import { DoesThisCount } from './DoesThisCount.tsx';
import { Standings } from './Standings.tsx';

interface Props {
  readonly table: Table;
  readonly puzzle: Puzzle;
  readonly onNewGame: () => void;
}

export function TableScores({ table, puzzle, onNewGame }: Props) {
  const { tables } = useTogether();
  const familyFilter = useGame((state) => state.player.settings.familyFilter);
  const solving = useSolution(puzzle);
  const rolling = useTask();
  const [entering, setEntering] = useState(false);
  const solution = solving.output;
  const scores = useMemo(
    () => solution && scoreTable(table, puzzle, solution, familyFilter),
    [table, puzzle, solution, familyFilter],
  );
  const points = scores && pointsOf(scores);
  const winner = points ? winnerOf(totalsOf(table, points), table.target) : null;
  useEffect(() => {
    if (scores) tables.noteWinner(winner);
  }, [tables, scores, winner]);
  const best = scores?.ranking.filter(({ place }) => place === 1).map(({ name }) => name) ?? [];
  const title =
    winner !== null
      ? `${table.names[winner]} wins the game!`
      : best.length === 1
        ? `${best[0]} takes the round`
        : `${best.length > 2 ? `${best.length} players` : listNames(best)} tie`;

  const footer = (
    <>
      <DoesThisCount table={table} puzzle={puzzle} />
      {points && (
        <button
          type="button"
          className="button primary"
          onClick={() =>
            rolling.start((job) =>
              winner === null ? tables.playOn(table, points, job) : tables.begin(table, job),
            )
          }
        >
          {winner === null ? 'Next round' : 'Play again'}
        </button>
      )}
    </>
  );

  return (
    <Dialog title={`Round ${table.past.length + 1}`} footer={footer} wide={table.names.length > 2}>
      <JobProgress label="Finding a board" job={rolling} />
      <section className="stack results" aria-label="Results">
        <Headline title={scores ? title : 'Round over'} cheers={winner !== null}>
          <Standings table={table} latest={points} />
        </Headline>
        <JobProgress label="Checking the words" job={solving} />
        {scores && solution && (
          <>
            <p className="soft">Choose a word to see its path, or to overrule its verdict.</p>
            <ScoreSheet
              puzzle={puzzle}
              scores={scores}
              umpire={{
                rulings: table.rulings,
                explain: (word) => explainRefusal(puzzle, solution, word),
                overrule: (word) => tables.update((held) => overrule(held, word)),
              }}
            />
          </>
        )}
      </section>
      <div className="row">
        {table.way !== 'pass' && (
          <button
            type="button"
            className="button small"
            onClick={() => tables.update((held) => ({ ...held, stage: 'lists', turn: 0 }))}
          >
            Correct a list
          </button>
        )}
        {table.way === 'real' && (
          <button type="button" className="button small" onClick={() => setEntering(true)}>
            Correct the board
          </button>
        )}
        <button type="button" className="button small" onClick={onNewGame}>
          Start over
        </button>
      </div>
      {entering && <BoardEntry table={table} onDone={() => setEntering(false)} />}
    </Dialog>
  );
}

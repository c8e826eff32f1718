import { useEffect, useMemo } from 'react';
import type { Match } from '../../../core/game/match.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { boardLike } from '../../../together/matches.ts';
import { nameKey } from '../../../together/names.ts';
import { rivalIn, RIVALS, type RivalId } from '../../../together/rivals.ts';
import { scorePlayers, type Score } from '../../../together/scoring.ts';
import { headToHeads, nextRival } from '../../../together/tally.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useActions } from '../../parts/use-store.ts';
import { CountsForToday } from './CountsForToday.tsx';
import { Headline } from './Headline.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { SendButton, SendLink, useChallengeLink } from './SendLink.tsx';
import { useSolution, useTally, useTogether } from './use-together.ts';
import { describeChange, describeHeadToHead, describeScore, listNames } from './wording.ts';

function headlineFor(ranking: readonly Score[], { me, clock }: Match): string {
  const winners = ranking.filter(({ place }) => place === 1);
  const [first] = winners;
  if (!first || ranking.length === 1) return first ? describeScore(first, clock === 'race') : '';
  if (winners.length === ranking.length) return 'A draw!';
  if (winners.length > 2) return `${winners.length} players tie!`;
  if (winners.length > 1) return `${listNames(winners.map(({ name }) => name))} tie!`;
  if (first.player.id !== me) return `${first.name} wins`;
  return first.name === 'You' ? 'You win!' : `You win, ${first.name}!`;
}

export function Results({ puzzle, match }: { puzzle: Puzzle; match: Match }) {
  const { showDialog } = useActions();
  const { matches } = useTogether();
  const tally = useTally();
  const solving = useSolution(puzzle);
  const rolling = useTask();
  const { against, players, clock, cancel } = match;
  const link = useChallengeLink(puzzle, match);
  const solution = solving.output;
  const scores = useMemo(
    () => solution && scorePlayers(puzzle, solution, match.players, match),
    [puzzle, solution, match],
  );
  useEffect(() => {
    if (scores) matches.record(match, scores.ranking);
  }, [matches, match, scores]);

  // Who had played when these results were last seen, before a reply added to them.
  const earlier = tally.meetings.find(({ id }) => id === match.id)?.earlier;
  const change = useMemo(() => {
    if (!solution || !scores || !earlier) return null;
    const before = match.players.filter(({ id }) => earlier.includes(id));
    return describeChange(scorePlayers(puzzle, solution, before, match).ranking, scores.ranking, match.me);
  }, [puzzle, solution, scores, match, earlier]);

  const rival = against === 'computer' ? rivalIn(players) : undefined;
  const next = rival && nextRival(tally, rival);
  const alone = players.length === 1;
  const mine = scores?.ranking.find(({ player }) => player.id === match.me);
  const otherNames =
    scores?.ranking.flatMap(({ player, name }) => (player.id === match.me ? [] : name)) ?? [];
  const others = new Set(otherNames.map(nameKey));
  const records = headToHeads(tally, against).filter(({ name }) => others.has(nameKey(name)));
  const play = (id: RivalId) =>
    rolling.start((job) => matches.playComputerAgain(id, boardLike(puzzle), Number(clock), cancel, job));

  const footer = (
    <>
      {rival && (
        <button
          type="button"
          className="button"
          onClick={() => showDialog({ name: 'together', text: 'send' })}
        >
          Challenge a friend
        </button>
      )}
      <button
        type="button"
        className={rival ? 'button primary' : 'button'}
        onClick={() => (rival ? play(rival) : rolling.start(matches.rematch))}
      >
        {alone ? 'Another board' : 'Rematch'}
      </button>
      {alone && link && <SendButton link={link} />}
    </>
  );

  return (
    <Dialog title={alone ? 'Your challenge is ready' : 'Results'} footer={footer} wide={players.length > 2}>
      <JobProgress label="Finding a board" job={rolling} />
      <section className="stack results" aria-label="Results">
        <Headline
          title={scores ? headlineFor(scores.ranking, match) : 'Round over'}
          cheers={mine?.place === 1 && scores?.ranking.some(({ place }) => place > 1)}
        >
          {!alone && (
            <ol className="placings" aria-label="Scores">
              {scores?.ranking.map((score) => (
                <li key={score.player.id}>
                  <bdi>{score.name}</bdi>{' '}
                  <b>{clock === 'race' ? describeScore(score, true) : score.points}</b>
                </li>
              ))}
            </ol>
          )}
          {alone && <p>Send the link. Open your friend’s reply here, to see who won.</p>}
          {records.slice(0, 3).map((record) => (
            <p key={record.name} className="soft">
              Against <bdi>{record.name}</bdi> so far, {describeHeadToHead(record)}.
            </p>
          ))}
          {clock === 'race' && <CountsForToday />}
          {next && (
            <button type="button" className="button small" onClick={() => play(next)}>
              Ready for more? Play {RIVALS[next].name}
            </button>
          )}
        </Headline>
        {change && <p className="callout">{change}</p>}
        {!alone && link && scores && (
          <div className="send-result">
            <h3>
              {earlier
                ? 'Pass these results on'
                : `Send your result to ${otherNames.length > 2 ? 'the others' : listNames(otherNames)}`}
            </h3>
            <SendButton link={link} />
          </div>
        )}
        <JobProgress label="Checking the words" job={solving} />
        {alone && link && <SendLink link={link} />}
        {scores && <ScoreSheet puzzle={puzzle} scores={scores} isRace={clock === 'race'} />}
      </section>
      {!alone && link && (
        <SendLink link={link}>
          Send this link to the others, and they will see these results. Anyone new can join in.
        </SendLink>
      )}
    </Dialog>
  );
}

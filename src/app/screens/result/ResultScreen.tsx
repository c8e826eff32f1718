import '../play/words/results.css';
import '../today/today.css';
import { Share2 } from 'lucide-react';
import { DAILY_KINDS, dailyDateOf, dailyId } from '../../../core/game/daily.ts';
import { resultOf } from '../../../core/game/result.ts';
import { rankFor } from '../../../core/game/standing.ts';
import { isComplete } from '../../../core/game/statistics.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import type { Answer } from '../../../core/puzzle/solution.ts';
import { selectGoal, selectRules, selectStanding } from '../../store/selectors.ts';
import { CopyButton } from '../../parts/CopyButton.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';
import { ChallengeButton } from '../together/ChallengeButton.tsx';
import { useDefinition } from '../play/words/use-definition.ts';
import { useDailyLanguage } from '../today/DailyLanguage.tsx';
import { DayCards } from '../today/DayCards.tsx';
import { formatResult, formatTime, streakThatDay } from './share-text.ts';
import { Figures } from '../today/Statistics.tsx';

function StarWord({ title, answer }: { title: string; answer: Answer }) {
  const sense = useDefinition(answer.word).output?.senses[0];
  return (
    <section className="star-word">
      <h3 className="soft">{title}</h3>
      <strong>{answer.spelling}</strong>
      {sense && (
        <p>
          <i className="soft">{sense.part}</i> {sense.text}
        </p>
      )}
    </section>
  );
}

function WhatNext({ gameId }: { gameId: string }) {
  const { showDialog } = useActions();
  const today = useGame((state) => state.player.today);
  const { results } = useGame((state) => state.player.records);
  const language = useDailyLanguage();
  const left = DAILY_KINDS.filter(
    (kind) =>
      dailyId(today, kind, language) !== gameId && !isComplete(results[dailyId(today, kind, language)]),
  );
  return (
    <section className="stack">
      <h3>{left.length > 0 ? 'Play next' : 'That is all for today. Three more come at midnight.'}</h3>
      {left.length > 0 && <DayCards date={today} results={results} kinds={left} />}
      <div className="row">
        <button type="button" className="button small" onClick={() => showDialog({ name: 'today' })}>
          A past day
        </button>
        <button type="button" className="button small" onClick={() => showDialog({ name: 'puzzles' })}>
          A theme
        </button>
        <button type="button" className="button small" onClick={() => showDialog({ name: 'new' })}>
          A fresh roll
        </button>
      </div>
    </section>
  );
}

function SendButtons({ text }: { text: string }) {
  const { setAlert } = useActions();
  const hasSheet = 'share' in navigator;
  const send = () =>
    navigator.share({ text }).catch((error: unknown) => {
      // Closing the sheet, or tapping again while it is up, is no failure.
      if (!(error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name)))
        setAlert('The result could not be shared. Copy it instead.');
    });
  return (
    <>
      <CopyButton
        label="Copy result"
        className={hasSheet ? 'button' : 'button primary'}
        getText={() => text}
      />
      {hasSheet && (
        <button type="button" className="button primary" onClick={() => void send()}>
          <Share2 size={18} /> Share result
        </button>
      )}
    </>
  );
}

/** A daily or a mosaic, finished or as far as it has got. It shows no word that the player has not found. */
export default function ResultDialog() {
  const game = useGame((state) => state.play.game);
  const goal = useGame(selectGoal);
  const standing = useGame(selectStanding);
  const kind = useGame(selectRules).name;
  const dailies = useGame((state) => state.player.records.dailies);
  if (goal === null) return <Dialog title="Your result">Loading the dictionary…</Dialog>;

  const result = resultOf(game, goal, standing);
  const { found, total, bonus, star, hasStar, seconds, accuracy } = result;
  const date = dailyDateOf(game);
  const streak = streakThatDay(date, dailies);
  const text = formatResult(game, result, date, streak, location.origin + location.pathname);
  const finished = found === total;

  return (
    <Dialog title={finished ? 'Finished!' : 'Your result so far'} footer={<SendButtons text={text} />}>
      <div className="round-score" tabIndex={-1} data-autofocus>
        <strong>{kind === 'board' ? rankFor(found, total).name : `${found} of ${total}`}</strong>
        <p>
          {kind === 'board'
            ? `${finished ? 'All' : `${found} of`} ${plural(total, 'word')}`
            : game.puzzle.description}
          {game.help.assisted && ', with help'}
        </p>
        <Figures
          figures={[
            ['Time', formatTime(seconds)],
            kind === 'mosaic'
              ? ['Hints', `${game.help.hints.length}`]
              : ['Accuracy', accuracy === null ? '–' : `${Math.round(accuracy * 100)}%`],
            ...(streak > 0 ? [['Streak', plural(streak, 'day')] as const] : []),
          ]}
        />
      </div>
      {star && hasStar && kind !== 'search' && (
        <StarWord title={kind === 'board' ? 'The long word' : 'The key word'} answer={star} />
      )}
      {bonus.length > 0 && (
        <section>
          <h3>{plural(bonus.length, 'bonus word')}</h3>
          <p className="bonus-words">{bonus.map(({ spelling }) => spelling).join(', ')}</p>
        </section>
      )}
      {standing.finished && kind !== 'board' && <ChallengeButton />}
      {standing.finished && <WhatNext gameId={game.id} />}
      <section className="field">
        <h3>To send</h3>
        <p className="share-text">{text}</p>
      </section>
    </Dialog>
  );
}

import { Crown } from 'lucide-react';
import { useState } from 'react';
import type { Path } from '../../../core/puzzle/path.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import type { Answer } from '../../../core/puzzle/solution.ts';
import { compareText, type Judged, type Ruling, type Score, type Scores } from '../../../together/scoring.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { useGame } from '../../parts/use-store.ts';
import { Chips } from './Chips.tsx';
import { WordCard } from './WordCard.tsx';
import { describeHelp, describeScore, listNames } from './wording.ts';

const UNFOUND_SHOWN = 8;
const VERDICT_ORDER: readonly Judged['verdict'][] = ['counts', 'shared', 'refused', 'late'];

/** At the table, refused words are shown with their reasons, and any verdict can be reversed. */
interface Umpire {
  readonly rulings: Readonly<Record<string, Ruling>>;
  readonly explain: (word: string) => { reason: string; path: Path };
  readonly overrule: (word: Judged) => void;
}

interface Props {
  readonly puzzle: Puzzle;
  readonly scores: Scores;
  readonly isRace?: boolean;
  readonly umpire?: Umpire;
}

const OVERRULING = { counts: 'Strike it out', shared: 'Let it score', refused: 'Allow it', late: 'Allow it' };

const asJudged = (answer: Answer): Judged => ({
  word: answer.word,
  at: 0,
  verdict: 'counts',
  points: answer.score,
  answer,
});

const spellingOf = ({ word, answer }: Judged) => answer?.spelling ?? word.toLowerCase();

export function ScoreSheet({ puzzle, scores: { ranking, unfound }, isRace = false, umpire }: Props) {
  const familyFilter = useGame((state) => state.player.settings.familyFilter);
  const [picked, setPicked] = useState<Judged | null>(null);
  const hasShared = ranking.some(({ words }) => words.some(({ verdict }) => verdict === 'shared'));
  const findersOf = (word: string) =>
    ranking.filter(({ words }) => words.some((other) => other.word === word)).map(({ name }) => name);

  function reasonFor({ word, verdict }: Judged): string {
    const ruling = umpire?.rulings[word];
    if (verdict === 'shared') return 'shared';
    if (ruling) return ruling === 'strike' ? 'struck out' : 'allowed';
    return verdict === 'refused' ? (umpire?.explain(word).reason ?? '') : '';
  }

  function chip(judged: Judged) {
    const { word, verdict, points, answer } = judged;
    const reason = reasonFor(judged);
    const Spelling = verdict === 'counts' ? 'span' : 's';
    return (
      <li key={word}>
        {answer?.rude && familyFilter ? (
          <span className="chip" data-verdict={verdict}>
            <Spelling>a filtered word</Spelling> {points > 0 && <b>{points}</b>}
          </span>
        ) : (
          <button type="button" className="chip" data-verdict={verdict} onClick={() => setPicked(judged)}>
            <Spelling translate="no">{spellingOf(judged)}</Spelling>{' '}
            {reason && (
              <small className={verdict === 'shared' && !umpire ? 'unseen' : undefined}>{reason}</small>
            )}{' '}
            {points > 0 && !isRace && <b>{points}</b>}
          </button>
        )}
      </li>
    );
  }

  function card(score: Score) {
    const { player, name, place, words } = score;
    // A link can hold any text as a word, so only the board's own are shown.
    const shown = words
      .filter(({ verdict }) => umpire || verdict === 'counts' || verdict === 'shared')
      .sort(
        (a, b) =>
          VERDICT_ORDER.indexOf(a.verdict) - VERDICT_ORDER.indexOf(b.verdict) ||
          (isRace ? a.at - b.at : b.points - a.points) ||
          compareText(a.word, b.word),
      );
    const help = describeHelp(player);
    return (
      <li key={player.id} className="score-card">
        <h3>
          {place === 1 && ranking.some((other) => other.place > 1) && (
            <Crown size={20} role="img" aria-label="First" />
          )}
          <bdi>{name}</bdi> <span>{describeScore(score, isRace)}</span>
        </h3>
        {help && <p className="soft">With help: {help}.</p>}
        {shown.length > 0 ? (
          <Chips label={`Found by ${name}`}>{shown.map(chip)}</Chips>
        ) : (
          <p className="soft">No words.</p>
        )}
        {shown.length < words.length && (
          <p className="soft">
            {plural(words.length - shown.length, 'other word')} did not count on this board.
          </p>
        )}
      </li>
    );
  }

  function describe(judged: Judged): string {
    const finders = findersOf(judged.word);
    if (finders.length === 0) return 'Nobody found it.';
    const worth = judged.verdict === 'counts' && !isRace && plural(judged.points, 'point');
    const verdict = [reasonFor(judged), worth].filter(Boolean).join(', ');
    return `From ${listNames(finders)}${verdict && `: ${verdict}`}.`;
  }

  const overruling = umpire && picked && findersOf(picked.word).length > 0 && (
    <button
      type="button"
      className="button"
      onClick={() => {
        umpire.overrule(picked);
        setPicked(null);
      }}
    >
      {umpire.rulings[picked.word] ? 'Take the ruling back' : OVERRULING[picked.verdict]}
    </button>
  );

  return (
    <>
      <ol className="score-cards">{ranking.map(card)}</ol>
      {!umpire && hasShared && (
        <p className="soft">A word that is struck out was shared, and scores for nobody.</p>
      )}
      {unfound.length > 0 && (
        <div className="stack">
          <h3>The best that nobody found</h3>
          <Chips label="Found by nobody">{unfound.slice(0, UNFOUND_SHOWN).map(asJudged).map(chip)}</Chips>
        </div>
      )}
      {picked && (
        <Dialog title={spellingOf(picked)} onClose={() => setPicked(null)}>
          <WordCard
            puzzle={puzzle}
            word={picked.word}
            path={picked.answer?.path ?? umpire?.explain(picked.word).path ?? []}
          >
            <p>{describe(picked)}</p>
          </WordCard>
          {overruling}
        </Dialog>
      )}
    </>
  );
}

import './coach.css';
import { plural, t } from '@lingui/core/macro';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import { practisedIn } from '../../../core/game/coach/practice-id.ts';
import { markedCells, tipsFor, wordsAtEnd, type Marked, type Tip } from '../../../core/game/coach/tips.ts';
import type { Goal } from '../../../core/game/standing.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { upperCase } from '../../../core/puzzle/spelling.ts';
import { Thumbnail } from '../../parts/board/Thumbnail.tsx';
import { useGame } from '../../parts/use-store.ts';
import { useDefinition } from '../play/words/use-definition.ts';
import { Advice, PracticeResult } from './Habits.tsx';

function describe(tip: Tip, { language }: Puzzle, goal: Goal): [title: string, text: string] {
  switch (tip.kind) {
    case 'family': {
      const word = upperCase(goal.answers.get(tip.found)?.spelling ?? tip.found, language);
      return [t`One step away`, t`You found ${word}`];
    }
    case 'cluster': {
      const { start } = tip;
      const text = plural(tip.words.length, {
        one: `# word starts with ${start}`,
        other: `# words start with ${start}`,
      });
      return [t`Left untouched`, text];
    }
    case 'corner':
      return [
        {
          'top-left': t`You never went top left`,
          'top-right': t`You never went top right`,
          'bottom-left': t`You never went bottom left`,
          'bottom-right': t`You never went bottom right`,
        }[tip.corner],
        plural(tip.missed, {
          one: '# word that you missed runs through this corner.',
          other: '# words that you missed run through this corner.',
        }),
      ];
    case 'best':
      return [t`The best that you missed`, ''];
  }
}

function Spelling({ marked: { answer, from, to } }: { marked: Marked }) {
  // A ligature or a hyphen would put the mark on the wrong letters.
  const text = answer.spelling.length === answer.word.length ? answer.spelling : answer.word;
  return (
    <b translate="no">
      {text.slice(0, from)}
      <mark>{text.slice(from, to)}</mark>
      {text.slice(to)}
    </b>
  );
}

function Meaning({ word }: { word: string }) {
  const meaning = useDefinition(word).output?.senses[0]?.text;
  return (
    <p className="soft tip-meaning" translate="no">
      {meaning}
    </p>
  );
}

/** One tip at a time. Choosing one of its words draws that word on the board. */
function Tips({ tips, puzzle, goal }: { tips: readonly Tip[]; puzzle: Puzzle; goal: Goal }) {
  const [[page, chosen], show] = useState([0, 0]);
  const tip = tips[page % tips.length];
  if (!tip) return null;
  const drawn = tip.words[chosen];
  const cells = tip.kind === 'corner' ? tip.cells : drawn ? markedCells(puzzle, drawn) : [];
  const [title, text] = describe(tip, puzzle, goal);
  const turn = (by: number) => show([(page + by + tips.length) % tips.length, 0]);
  return (
    <div className="tip">
      <h2 aria-live="polite">{title}</h2>
      {tips.length > 1 && (
        <div className="tip-pages">
          <button
            type="button"
            className="button small quiet icon"
            aria-label={t`Previous tip`}
            onClick={() => turn(-1)}
          >
            <ChevronLeft size={20} />
          </button>
          <span className="soft" translate="no">
            {page + 1}/{tips.length}
          </span>
          <button
            type="button"
            className="button small icon"
            aria-label={t`Next tip`}
            onClick={() => turn(1)}
          >
            <ChevronRight size={20} />
          </button>
        </div>
      )}
      <div className="tip-body">
        <Thumbnail puzzle={puzzle} paths={[drawn?.answer.path ?? [], ...cells.map((cell) => [cell])]} />
        <div aria-live="polite">
          <p>{text}</p>
          <div className="tip-words" data-many={tip.words.length > 4 || undefined}>
            {tip.words.map((marked, i) => (
              <button
                key={marked.answer.word}
                type="button"
                aria-pressed={i === chosen}
                onClick={() => show([page, i])}
              >
                <Spelling marked={marked} />
                {marked.step === 'anagram' && <span className="soft"> {t`same letters`}</span>}
              </button>
            ))}
          </div>
        </div>
      </div>
      {drawn && <Meaning word={drawn.answer.word} />}
    </div>
  );
}

/** What the game in hand has to teach. It shows nothing until a dictionary round is over, or Solve has been used. */
export function Coach() {
  const game = useGame(({ play }) => play.game);
  const goal = useGame(({ play }) => play.goal);
  const tips = useMemo(() => (goal ? tipsFor(game, goal) : []), [game, goal]);
  if (!goal || !wordsAtEnd(game)) return null;
  const practised = game.round ? practisedIn(game) : undefined;
  return (
    <>
      {practised !== undefined && <PracticeResult game={game} goal={goal} pattern={practised} />}
      {tips.length > 0 && (
        <section className="card stack coach" aria-label={t`Coach`}>
          <Tips key={game.id} tips={tips} puzzle={game.puzzle} goal={goal} />
          {practised === undefined && <Advice language={game.puzzle.language} />}
        </section>
      )}
    </>
  );
}

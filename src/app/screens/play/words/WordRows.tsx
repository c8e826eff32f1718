import { Eye } from 'lucide-react';
import { memo } from 'react';
import type { Answer } from '../../../../core/puzzle/solution.ts';
import { selectReplayed } from '../../../store/selectors.ts';
import { LongList } from '../../../parts/LongList.tsx';
import { useActions, useGame } from '../../../parts/use-store.ts';
import type { Entry, Row } from './rows.ts';

/** Choosing a word replays it, unless it is still to be found: then it gives a hint. */
function WordButton({ entry }: { entry: Entry }) {
  const { replay, hintAt, tell } = useActions();
  const { text, answer, state, note, colour, revealed } = entry;
  const current = useGame(
    (now) =>
      answer !== undefined && (selectReplayed(now) ?? now.play.showing.hint?.answer)?.word === answer.word,
  );
  const choose = (chosen: Answer) => (state === 'unfound' ? hintAt({ word: chosen.word }) : replay([chosen]));
  const bonus = answer?.common === false;
  return (
    <button
      type="button"
      className="word"
      aria-label={[
        text,
        state === 'unfound' ? null : state,
        bonus && 'bonus word',
        revealed && 'revealed first',
        note,
      ]
        .filter(Boolean)
        .join(', ')}
      aria-current={current || undefined}
      data-word={state === 'found' ? entry.word : undefined}
      data-state={state}
      data-bonus={bonus || undefined}
      data-revealed={revealed}
      data-clue={entry.isClue || undefined}
      style={colour ? { '--dot': colour } : undefined}
      onClick={() => (answer ? choose(answer) : tell(`${text}: ${note ?? 'still being looked for'}.`))}
    >
      <span>{text}</span>
      {revealed && <Eye size={14} />}
      {note && <small> {note}</small>}
    </button>
  );
}

function Blank({ entry: { text, known = '' } }: { entry: Entry }) {
  return (
    <span className="word blank" aria-hidden={known === ''}>
      {known && <span className="unseen">Missing, starts with </span>}
      {known}
      <i style={{ '--letters': text.length - known.length }} />
    </span>
  );
}

export const WordRows = memo(function WordRows({ rows }: { rows: readonly Row[] }) {
  return (
    <section className="word-list" aria-label="Words">
      <LongList rows={rows}>
        {(row) =>
          'entries' in row ? (
            <div
              key={row.key}
              className="word-row"
              data-flows={row.flows}
              style={{ '--longest': row.longest }}
            >
              {row.entries.map((entry) =>
                entry.state === 'blank' ? (
                  <Blank key={entry.word} entry={entry} />
                ) : (
                  <WordButton key={entry.word} entry={entry} />
                ),
              )}
            </div>
          ) : (
            <h2 key={row.key} className="word-heading" data-major={row.major}>
              {row.heading} <span>{row.count}</span>
            </h2>
          )
        }
      </LongList>
    </section>
  );
});

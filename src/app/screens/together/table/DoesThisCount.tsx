import { useMemo, useState } from 'react';
import { plural } from '../../../../core/puzzle/plural.ts';
import type { Puzzle } from '../../../../core/puzzle/puzzle.ts';
import { fold } from '../../../../core/puzzle/spelling.ts';
import { boardSpelling } from '../../../../together/real-board.ts';
import type { Table } from '../../../../together/table.ts';
import { Dialog } from '../../../parts/Dialog.tsx';
import { TextField } from '../../../parts/fields.tsx';
import { JobProgress } from '../../../parts/JobProgress.tsx';
import { useGame } from '../../../parts/use-store.ts';
import { useSolution } from '../use-together.ts';
import { WordCard } from '../WordCard.tsx';
import { explainRefusal } from '../wording.ts';

interface Props {
  readonly table: Table;
  /** Null while the board is unknown or covered. Then only the dictionary is asked. */
  readonly puzzle: Puzzle | null;
}

const OVERRULED = { allow: 'the table has allowed it', strike: 'the table has struck it out' };

function Ruling({ table: { dice, language, rulings }, puzzle, word }: Props & { word: string }) {
  const familyFilter = useGame((state) => state.player.settings.familyFilter);
  const board = useMemo(() => puzzle ?? boardSpelling(word, dice, language), [puzzle, word, dice, language]);
  const solving = useSolution(board);
  if (!solving.output) return <JobProgress label="Looking it up" job={solving} />;

  const answer = solving.output.answers.find((each) => each.word === word && !(each.rude && familyFilter));
  const { reason, path } = answer ? { ...answer, reason: '' } : explainRefusal(board, solving.output, word);
  const worth = `${plural(answer?.score ?? 0, 'point')}${puzzle ? '' : ', if it is on the board'}`;
  const byTheRules = answer ? worth : reason;
  const ruling = rulings[word];
  const overruled = ruling && ruling !== 'unshare' && OVERRULED[ruling];
  const counts = overruled ? ruling === 'allow' : answer !== undefined;
  return (
    <WordCard puzzle={board} word={word} path={puzzle ? path : []}>
      <p className="ruling" data-counts={counts}>
        <strong>{counts ? 'Yes' : 'No'}</strong> {answer?.spelling ?? word.toLowerCase()}:{' '}
        {overruled || byTheRules}.
      </p>
      {overruled && <p>That holds for this round. Otherwise: {byTheRules}.</p>}
      {ruling === 'unshare' && <p>The table has let it score, though it was shared.</p>}
    </WordCard>
  );
}

/** It answers only when asked, since a verdict on each letter typed would give other words away. */
export function DoesThisCount(props: Props) {
  const [text, setText] = useState<string | null>(null);
  const [word, setWord] = useState('');

  function type(typed: string | null): void {
    setText(typed);
    setWord('');
  }

  return (
    <>
      <button type="button" className="button" onClick={() => type('')}>
        Does this count?
      </button>
      {text !== null && (
        <Dialog title="Does this count?" onClose={() => type(null)}>
          <form
            className="ask-one-word"
            onSubmit={(event) => {
              event.preventDefault();
              setWord(fold(text, props.table.language));
            }}
          >
            <TextField
              label="Word"
              maxLength={40}
              spellCheck={false}
              autofocus
              value={text}
              onChange={type}
            />
            <button type="submit" className="button primary">
              Check
            </button>
          </form>
          <div aria-live="polite">{word && <Ruling {...props} word={word} />}</div>
        </Dialog>
      )}
    </>
  );
}

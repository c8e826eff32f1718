import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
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
import { describePoints, explainRefusal } from '../wording.ts';

interface Props {
  readonly table: Table;
  /** Null while the board is unknown or covered. Then only the dictionary is asked. */
  readonly puzzle: Puzzle | null;
}

function Ruling({ table: { dice, language, rulings }, puzzle, word }: Props & { word: string }) {
  const familyFilter = useGame((state) => state.player.settings.familyFilter);
  const board = useMemo(() => puzzle ?? boardSpelling(word, dice, language), [puzzle, word, dice, language]);
  const solving = useSolution(board);
  if (!solving.output) return <JobProgress label={t`Looking it up`} job={solving} />;

  const answer = solving.output.answers.find((each) => each.word === word && !(each.rude && familyFilter));
  const { reason, path } = answer ? { ...answer, reason: '' } : explainRefusal(board, solving.output, word);
  const points = describePoints(answer?.score ?? 0);
  const verdict = !answer ? reason : puzzle ? points : t`${points}, if it is on the board`;
  const ruling = rulings[word];
  const overruled =
    ruling &&
    ruling !== 'unshare' &&
    { allow: t`the table has allowed it`, strike: t`the table has struck it out` }[ruling];
  const counts = overruled ? ruling === 'allow' : answer !== undefined;
  return (
    <WordCard puzzle={board} word={word} path={puzzle ? path : []}>
      <p className="ruling" data-counts={counts}>
        <strong>{counts ? t`Yes` : t`No`}</strong>{' '}
        {t`${{ word: answer?.spelling ?? word.toLowerCase() }}: ${{ verdict: overruled || verdict }}.`}
      </p>
      {overruled && <p>{t`That holds for this round. Otherwise: ${verdict}.`}</p>}
      {ruling === 'unshare' && <p>{t`The table has let it score, though it was shared.`}</p>}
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
        {t`Does this count?`}
      </button>
      {text !== null && (
        <Dialog title={t`Does this count?`} onClose={() => type(null)}>
          <form
            className="ask-one-word"
            onSubmit={(event) => {
              event.preventDefault();
              setWord(fold(text, props.table.language));
            }}
          >
            <TextField
              label={t`Word`}
              maxLength={40}
              spellCheck={false}
              autofocus
              value={text}
              onChange={type}
            />
            <button type="submit" className="button primary">
              {t`Check`}
            </button>
          </form>
          <div aria-live="polite">{word && <Ruling {...props} word={word} />}</div>
        </Dialog>
      )}
    </>
  );
}

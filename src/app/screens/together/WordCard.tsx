import { t } from '@lingui/core/macro';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { targetFor } from '../../../core/game/kinds.ts';
import type { Path } from '../../../core/puzzle/path.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import { fold } from '../../../core/puzzle/spelling.ts';
import { Thumbnail } from '../../parts/board/Thumbnail.tsx';
import { useInterval } from '../../parts/use-interval.ts';
import { useTask } from '../../parts/use-task.ts';
import { useActions, useGame } from '../../parts/use-store.ts';
import { describePlace } from '../../messages/names.ts';

const TICK_MS = 220;
const SENSES_SHOWN = 2;

function Replay({ puzzle, path }: { puzzle: Puzzle; path: Path }) {
  const [lit, setLit] = useState(() => (matchMedia('(prefers-reduced-motion)').matches ? path.length : 1));
  useInterval(
    useCallback(() => setLit((cells) => cells + 1), []),
    lit < path.length ? TICK_MS : null,
  );
  const label = t`Its path: ${{ cells: path.map((cell) => describePlace(puzzle.grid, cell)).join('; ') }}`;
  return <Thumbnail puzzle={puzzle} paths={[path.slice(0, lit), path.slice(0, 1)]} label={label} />;
}

interface Props {
  readonly puzzle: Puzzle;
  readonly word: string;
  /** Empty if the board does not spell it. */
  readonly path: Path;
  readonly children: ReactNode;
}

/** One word, replayed on its board, with its meaning. */
export function WordCard({ puzzle, word, path, children }: Props) {
  const familyFilter = useGame((state) => state.player.settings.familyFilter);
  const { language } = puzzle;
  const clue = targetFor(puzzle, word)?.clue;
  const { output } = useTask(
    useActions().job('define'),
    useMemo(() => (clue ? null : { word, language, familyFilter }), [clue, word, language, familyFilter]),
  );
  return (
    <div className="stack word-card">
      {children}
      {path.length > 0 && <Replay key={word} puzzle={puzzle} path={path} />}
      <div aria-live="polite">
        <bdi>{clue}</bdi>
        {output && fold(output.base, language) !== word && (
          <p className="soft">{t`From ${{ base: output.base }}`}</p>
        )}
        {output?.senses.slice(0, SENSES_SHOWN).map(({ part, text }) => (
          <p key={text} translate="no">
            <i className="soft">{part}</i> {text}
          </p>
        ))}
      </div>
    </div>
  );
}

import { useMemo } from 'react';
import { wordsOf } from '../../../core/game/game.ts';
import { hintedCells } from '../../../core/game/hints.ts';
import { rulesOfPlay } from '../../../core/game/kinds.ts';
import type { Path } from '../../../core/puzzle/path.ts';
import { selectGoal, selectStanding, selectView } from '../../store/selectors.ts';
import { wordColour, type Mark } from '../../parts/board/look.ts';
import { useGame } from '../../parts/use-store.ts';

const outline = (path: Path): Mark => ({ path, colour: 'var(--trail)', missed: true });

/**
 * Found targets, and after Solve the missed ones too; dictionary words are too many to mark.
 * A hint, and the earlier words of a set that is being replayed, are outlined.
 */
export function useMarks(): Mark[] {
  const { puzzle, toView } = useGame(selectView);
  const { found } = useGame(selectStanding);
  const shown = useGame((state) => (state.play.showing.answers ? selectGoal(state) : null));
  const hint = useGame((state) => state.play.showing.hint);
  const set = useGame(({ play: { showing } }) =>
    showing.replay?.answers === found ? undefined : showing.replay?.answers,
  );
  const replayedOfSet = useGame((state) => state.play.showing.replay?.index);
  return useMemo(() => {
    const kind = rulesOfPlay(puzzle);
    const have = wordsOf(found);
    const words = kind.listed
      ? [...found, ...(shown?.needed.filter(({ word }) => !have.has(word)) ?? [])]
      : [];
    return [
      ...words.map(({ word, path }, i) => ({
        path,
        colour: wordColour(puzzle, word, i),
        missed: i >= found.length,
        isKey: word === kind.keyWord(puzzle),
      })),
      ...(set?.slice(0, replayedOfSet).map(({ path }) => outline(path)) ?? []),
      ...(hint ? [outline(hintedCells(hint))] : []),
    ].flatMap((mark) => (mark.path.length > 0 ? { ...mark, path: mark.path.map(toView) } : []));
  }, [puzzle, toView, found, shown, hint, set, replayedOfSet]);
}

import { useMemo, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { note } from '../../../core/puzzle/note.ts';
import type { Cell } from '../../../core/puzzle/grid.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { selectPuzzle } from '../../store/selectors.ts';
import { TextField } from '../../parts/fields.tsx';
import { Problems } from '../../parts/Problems.tsx';
import { useGameStore } from '../../parts/use-store.ts';
import { AskedWord, AskForWord, pathOfWord } from './AskForWord.tsx';
import { LeftOut } from './LeftOut.tsx';
import { CellMark, regionOf, WordMark } from './marks.tsx';
import { MendBar } from './MendBar.tsx';
import { PhotoView } from './PhotoView.tsx';
import { ReadGrid } from './ReadGrid.tsx';
import { useReview, type Reviewed } from './use-review.ts';
import { say } from '../../messages/say.ts';

interface Props extends Reviewed {
  /** The buttons that act on the picture. */
  readonly tools: ReactNode;
  /** The dialog's foot, which stays in view. */
  readonly foot: Element | null;
}

/** The reading beside its picture: to check and mend, to ask for a word, and then to play or solve. */
export function Review({ tools, foot, ...reviewed }: Props) {
  const { photo, reading } = reviewed;
  const { state, actions } = useGameStore();
  const review = useReview(reviewed);
  const { puzzle, grid, doubtful, words, unplaced } = review;
  const [selected, setSelected] = useState<Cell | null>(null);
  const [asked, setAsked] = useState('');
  const [pictureSide, letterSide] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const path = useMemo(() => pathOfWord(puzzle, asked), [puzzle, asked]);
  const { places, turns, caution, isListCut } = reading;

  function ask(word: string): void {
    setAsked(word);
    pictureSide.current?.scrollIntoView({ block: 'start', behavior: 'smooth' });
  }

  function solve(): void {
    actions.openPuzzle(puzzle);
    // The player may first be asked about unsaved edits, and the puzzle in hand must not be given away.
    if (selectPuzzle(state.getState()).grid === grid) actions.solve();
  }

  function stopMending(): void {
    setSelected(null);
    letterSide.current?.querySelector<HTMLElement>('[aria-current=true]')?.focus();
  }

  function finish(cell: Cell): void {
    const next = review.nextDoubt(cell);
    review.confirm(cell);
    if (next === null) stopMending();
    else setSelected(next);
  }

  const footer =
    selected === null ? (
      <>
        <button type="button" className="button" onClick={solve}>
          Solve it
        </button>
        <button type="button" className="button primary" onClick={() => actions.openPuzzle(puzzle)}>
          Play this puzzle
        </button>
      </>
    ) : (
      <MendBar
        photo={photo}
        reading={reading}
        grid={grid}
        cell={selected}
        hasNext={review.nextDoubt(selected) !== null}
        onTile={(tile) => review.mend(selected, tile)}
        onSelect={setSelected}
        onDone={() => finish(selected)}
        onClose={stopMending}
      />
    );

  return (
    <>
      {caution && <p className="callout">{say(note(`caution-${caution}`))}</p>}
      {isListCut && <p className="callout">{say(note('picture-list-cut'))}</p>}
      <div className="row spread">
        <p>
          <strong>
            {grid.height}×{grid.width}
            {puzzle.targets.length > 0 && `, ${plural(puzzle.targets.length, 'word')}`}
            {unplaced.length > 0 && `, ${unplaced.length} left out`}.
          </strong>{' '}
          {doubtful.size === 0 && 'Tap a letter to mend it.'}
        </p>
        {doubtful.size > 0 && (
          <button type="button" className="button small" onClick={() => setSelected(review.nextDoubt(-1))}>
            Check {plural(doubtful.size, 'unsure letter')}
          </button>
        )}
      </div>
      <div className="dialog-columns review">
        <div className="stack" ref={pictureSide}>
          <PhotoView
            photo={photo}
            region={regionOf(places, 0.9, photo)}
            turns={turns}
            label="The grid in your picture"
          >
            {[...doubtful].map((cell) => (
              <CellMark key={cell} place={places[cell]!} className="unsure-mark" />
            ))}
            {selected !== null && <CellMark place={places[selected]!} className="chosen-mark" />}
            {path && <WordMark places={path.map((cell) => places[cell]!)} />}
          </PhotoView>
          <AskedWord grid={grid} asked={asked} path={path} />
        </div>
        <div ref={letterSide}>
          <ReadGrid grid={grid} doubtful={doubtful} selected={selected} onSelect={setSelected} />
        </div>
        <div className="stack">
          {tools}
          <LeftOut texts={unplaced} onAdd={(text) => review.setWords(`${words}\n${text}`)} />
          <details>
            <summary>{words ? 'Change the words' : 'Add words to find'}</summary>
            <TextField
              label="Words to find"
              help="One a line. With none, every dictionary word counts."
              rows={5}
              spellCheck={false}
              value={words}
              onChange={review.setWords}
            />
          </details>
          <Problems problems={review.problems} />
        </div>
        <div className="stack">
          <AskForWord targets={puzzle.targets} asked={asked} onAsk={ask} />
        </div>
      </div>
      {foot && createPortal(footer, foot)}
    </>
  );
}

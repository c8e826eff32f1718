import './grid-question.css';
import { X } from 'lucide-react';
import { useState } from 'react';
import { isSearchSized, withPaths } from '../../../read/text/bare-grid.ts';
import { parseTargetLines } from '../../../core/puzzle/file/target-lines.ts';
import { setTargets } from '../../../core/game/edit.ts';
import type { Game } from '../../../core/game/game.ts';
import { loneQs, withQu } from '../../../core/game/lone-q.ts';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import { distinctTargets, hasTargets, type Puzzle } from '../../../core/puzzle/puzzle.ts';
import { selectGoal, selectPuzzle } from '../../store/selectors.ts';
import { bringIntoView } from '../../parts/bring-into-view.ts';
import { TextField } from '../../parts/fields.tsx';
import { describeMissing } from '../../parts/reading/not-in-grid.ts';
import { useGame, useGameStore } from '../../parts/use-store.ts';
import { useEdits } from './use-edits.ts';
import { say } from '../../messages/say.ts';

/** A real list has a word for every 8 to 20 cells. So few as this are those that a player was stuck on. */
const CELLS_PER_STUCK_WORD = 48;

const lacksList = ({ puzzle, paperwork }: Game): boolean =>
  puzzle.rules.paths === 'straight' &&
  isSearchSized(puzzle.grid) &&
  puzzle.targets.length <= (paperwork ? 0 : puzzle.grid.tiles.length / CELLS_PER_STUCK_WORD);

function StuckWord({ puzzle }: { puzzle: Puzzle }) {
  const { state, actions } = useGameStore();
  const { edit } = useEdits();
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  // The first word may have been given in Open, which takes it whether it is there or not.
  const missing = useGame(selectGoal)?.solution.missing;
  const problem = refusal ?? describeMissing(puzzle, missing);

  async function lookFor(): Promise<void> {
    // A refusal that comes again is then brought into view again.
    setRefusal('');
    const { targets, problems } = parseTargetLines(text, puzzle.language);
    if (problems[0] || targets.length === 0)
      return setRefusal(problems[0] ? say(problems[0].message) : 'Type a word first.');
    const search = setTargets(puzzle, targets);
    const { answers, missing: lacking } = await actions.run('solve', { puzzle: search, ownList: null });
    if (selectPuzzle(state.getState()) !== puzzle) return;
    actions.tell('');
    if (answers.length === 0) return setRefusal(describeMissing(search, lacking));
    edit(setTargets(puzzle, distinctTargets([...puzzle.targets, ...targets], puzzle.language)));
    setText('');
    const words = answers.map(({ spelling }) => spelling.toUpperCase()).join(', ');
    const place = state.getState().play.mode === 'play' ? '' : 'In Play, ';
    actions.tell(`The grid has ${words}. ${place}Hint gives a clue, and Solve shows where.`);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        lookFor().catch((error: unknown) => setRefusal(messageOf(error)));
      }}
    >
      <div className="ask">
        <TextField
          label={hasTargets(puzzle) ? 'Stuck on another?' : 'Which word are you stuck on?'}
          spellCheck={false}
          value={text}
          onChange={(typed) => {
            setText(typed);
            setRefusal('');
          }}
        />
        <button type="submit" className="button primary">
          Find
        </button>
      </div>
      {problem && (
        <p ref={bringIntoView} className="refusal" role={refusal ? 'alert' : undefined}>
          {problem}
        </p>
      )}
      {!hasTargets(puzzle) && (
        <button type="button" className="link" onClick={() => edit(withPaths(puzzle, 'crooked'))}>
          Not a word search? Let words bend
        </button>
      )}
    </form>
  );
}

/** Asks what a bare grid left open, without blocking it: the word wanted from a large one, or whether Q is Qu. */
export default function GridQuestion({ aboutSearch = true }: { aboutSearch?: boolean }) {
  const { edit } = useEdits();
  const puzzle = useGame(selectPuzzle);
  const [dismissed, setDismissed] = useState<string | null>(null);
  const isBare = useGame(({ play }) => lacksList(play.game));
  const [bareAtFirst] = useState(isBare && puzzle.grid);
  const isOpen = isBare || (bareAtFirst === puzzle.grid && hasTargets(puzzle));
  const question = aboutSearch && isOpen ? 'word' : loneQs(puzzle).length > 0 ? 'qu' : null;
  if (question === null || question === dismissed) return null;
  return (
    <div className="callout grid-question" data-question={question}>
      {question === 'word' ? (
        <StuckWord puzzle={puzzle} />
      ) : (
        <div className="row spread">
          <p>Dice show Qu, and not Q alone.</p>
          <button type="button" className="button small" onClick={() => edit(withQu(puzzle))}>
            Make it Qu
          </button>
        </div>
      )}
      <button
        type="button"
        className="button small quiet icon"
        aria-label="No, thanks"
        onClick={() => setDismissed(question)}
      >
        <X size={18} />
      </button>
    </div>
  );
}

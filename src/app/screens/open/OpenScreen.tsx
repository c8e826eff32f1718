import './start.css';
import { useMemo } from 'react';
import { isBareSearch } from '../../../read/text/bare-grid.ts';
import { isPuzzleFile } from '../../../core/puzzle/file/puzzle-file.ts';
import { parseTargetLines } from '../../../core/puzzle/file/target-lines.ts';
import { loneQs } from '../../../core/game/lone-q.ts';
import { emptyGrid, type Grid } from '../../../core/puzzle/grid.ts';
import { createPuzzle, hasTargets } from '../../../core/puzzle/puzzle.ts';
import type { Rules } from '../../../core/puzzle/rules.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { FileButton, TextField } from '../../parts/fields.tsx';
import { Problems } from '../../parts/Problems.tsx';
import { CameraButton } from '../picture/CameraButton.tsx';
import { NearMatches } from '../../parts/reading/NearMatches.tsx';
import { isSameText, pasteTables, rolesAfterEdit, shownText } from '../../parts/reading/text.ts';
import { WordsRead } from '../../parts/reading/WordsRead.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';
import { createDraft } from './draft.ts';
import { LineRoles, NotInGrid, ReadingPreview } from './ReadingPreview.tsx';
import { useReading, type Corrections } from './use-reading.ts';
import { useTypedLink } from './use-typed-link.ts';

const EXAMPLE = 'C A T S\nO D O G\nW R E N\n\ncat, dog, cow, wren';

interface Draft {
  readonly text: string;
  /** The name of the file that the text came from. */
  readonly source: string | undefined;
  readonly corrections: Corrections;
  readonly rules: Partial<Rules>;
  /** Words typed in for a grid that came without a list. */
  readonly extraWords: string;
  /** The grid with its near matches mended, which stands for as long as the text gives the same tiles. */
  readonly mended: { readonly from: string; readonly grid: Grid } | null;
}

const BLANK: Draft = {
  text: '',
  source: undefined,
  corrections: { qu: false, mend: false, roles: {} },
  rules: {},
  extraWords: '',
  mended: null,
};

const useDraft = createDraft<Draft>();

export default function OpenDialog() {
  const { openFile, openLink, openPuzzle, showDialog } = useActions();
  const given = useGame((state) => state.screen.dialog);
  const { draft, change, open, forget } = useDraft((kept = BLANK) =>
    given?.text === undefined ? kept : { ...BLANK, text: shownText(given.text), source: given.source },
  );
  const { text, source, corrections, rules, extraWords, mended } = draft;
  const { qu, roles } = corrections;
  const correct = (part: Partial<Corrections>) => change({ corrections: { ...corrections, ...part } });
  const changeRules = (part: Partial<Rules>) => change({ rules: { ...rules, ...part } });

  const link = useTypedLink(text, (whole) => {
    change(BLANK);
    forget();
    void openLink(whole, true);
  });
  const { reading, failure, lines } = useReading(link.isLink ? '' : text, corrections);
  const lacksList = reading !== undefined && !hasTargets(reading.puzzle);
  const isSearch = reading !== undefined && isBareSearch(reading, text);
  const extra = useMemo(() => parseTargetLines(extraWords), [extraWords]);

  const puzzle = useMemo(() => {
    if (reading === undefined) return undefined;
    return createPuzzle({
      ...reading.puzzle,
      ...(mended?.from === reading.puzzle.grid.tiles.join() && { grid: mended.grid }),
      targets: lacksList ? extra.targets : reading.puzzle.targets,
      rules: { ...(isSearch ? { paths: 'straight' } : reading.stated), ...rules },
    });
  }, [reading, lacksList, isSearch, extra, rules, mended]);
  const asks = isSearch && puzzle?.rules.paths === 'straight';

  function changeText(typed: string): void {
    // Choices made for one grid must not lie in wait for the next.
    if (typed === '') return change(BLANK);
    const { mend } = corrections;
    if (isSameText(text, typed)) correct({ roles: rolesAfterEdit(roles, text, typed) });
    else change({ corrections: { qu, mend, roles: {} } });
    change({ text: typed });
  }

  const makeFromIt = (label: string, className: string) => (
    <p>
      <button
        type="button"
        className={className}
        onClick={() => {
          forget();
          showDialog({ name: 'make', text });
        }}
      >
        {label}
      </button>
    </p>
  );

  const wordsField = (label: string, help?: string) => (
    <>
      <TextField
        label={label}
        help={help}
        placeholder="A word, or several with commas"
        spellCheck={false}
        value={extraWords}
        onChange={(typed) => change({ extraWords: typed })}
      />
      <Problems problems={extra.problems.map(({ message }) => ({ message }))} />
    </>
  );

  const footer = (
    <>
      {asks && (
        // In the foot, because on a phone a large grid pushes all else out of view.
        <form
          className="stack stuck-on"
          onSubmit={(event) => {
            event.preventDefault();
            open(puzzle);
          }}
        >
          {wordsField('This looks like a word search. Which word are you stuck on?')}
          <NotInGrid puzzle={puzzle} />
          <p>
            <button type="button" className="link" onClick={() => changeRules({ paths: 'crooked' })}>
              Not a word search? Let words bend
            </button>
          </p>
        </form>
      )}
      <button
        type="button"
        className="button"
        onClick={() =>
          puzzle
            ? open(puzzle, { mode: 'change' })
            : openPuzzle(createPuzzle({ grid: emptyGrid(4, 4) }), { mode: 'change' })
        }
      >
        {puzzle ? 'Change it first' : 'Start with an empty grid'}
      </button>
      <button
        type="button"
        className="button primary"
        aria-disabled={!puzzle}
        onClick={() => puzzle && open(puzzle)}
      >
        Play this puzzle
      </button>
    </>
  );

  return (
    <Dialog title="Open a puzzle" wide footer={footer}>
      <div className="dialog-columns">
        <div className="stack">
          <div className="row">
            <FileButton label="Choose a file" onFile={(file) => void openFile(file)} />
            <CameraButton label="Take a photo" />
            <span className="soft">A picture, PDF, document or text. Or drop or paste one.</span>
          </div>
          <TextField
            label={source ? `The text of ${source}` : 'Or type or paste a grid'}
            help="Rows of letters, with or without words to find; or a share link."
            className="letters-box"
            rows={8}
            placeholder={EXAMPLE}
            spellCheck={false}
            autofocus={matchMedia('(hover: hover)').matches}
            value={text}
            onChange={changeText}
            onPaste={pasteTables(changeText)}
          />
          {puzzle && !qu && loneQs(puzzle).length > 0 && (
            <div className="callout with-action">
              <p>Dice show Qu, and not Q alone.</p>
              <button type="button" className="button small" onClick={() => correct({ qu: true })}>
                Make it Qu
              </button>
            </div>
          )}
          {lacksList && makeFromIt('Are these words, and not a grid? Make a word search', 'link')}
          <LineRoles
            lines={lines}
            roles={roles}
            onChange={(line, role) => correct({ roles: { ...roles, [line]: role } })}
          />
        </div>
        {failure && (
          <div className="callout error stack">
            <p role="alert">{source ? `${source} was not opened. ${failure.message}` : failure.message}</p>
            {failure.culprit && <p className="letters-box culprit">{failure.culprit}</p>}
            {failure.mendable && (
              <p>
                <button type="button" className="button" onClick={() => correct({ mend: true })}>
                  Patch the bad cells
                </button>
              </p>
            )}
            {makeFromIt('Make a word search from these words', failure.culprit ? 'link' : 'button')}
          </div>
        )}
        {link.problem && (
          <p role="alert" className="callout error">
            {link.problem}
          </p>
        )}
        {!failure && !reading && !link.problem && (
          <p className="preview-placeholder">You will see here how the text is read.</p>
        )}
        {reading && puzzle && (
          <ReadingPreview puzzle={puzzle} qu={qu} onQu={(on) => correct({ qu: on })} onRules={changeRules}>
            <NearMatches
              puzzle={puzzle}
              onMend={(grid) => change({ mended: { from: reading.puzzle.grid.tiles.join(), grid } })}
            />
            <WordsRead
              account={reading}
              targets={reading.puzzle.targets}
              choices={corrections}
              onChoose={correct}
              fixed={isPuzzleFile(text)}
            />
            {lacksList &&
              !asks &&
              wordsField('Words to find, if any', 'With none, every dictionary word counts.')}
            {!asks && <NotInGrid puzzle={puzzle} />}
          </ReadingPreview>
        )}
      </div>
    </Dialog>
  );
}

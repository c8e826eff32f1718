import './make.css';
import { useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { spreadNotes } from '../../../make/print/notes.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { readVersions, type PrintOptions } from '../../../make/recipes/paperwork.ts';
import type { Recipe } from '../../../make/recipes/recipe.ts';
import { keepMade } from '../../store/paperwork.ts';
import type { Dialog as DialogState } from '../../store/state.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { Problems } from '../../parts/Problems.tsx';
import { Segments } from '../../parts/Segments.tsx';
import { OutputButtons, Preview } from '../print/Preview.tsx';
import { SetFields, SheetFields } from '../print/SheetFields.tsx';
import { useOutputs } from '../print/use-outputs.ts';
import { usePaper } from '../print/use-paper.ts';
import { usePuzzleRun } from '../print/use-print-run.ts';
import { choicesAfterEdit, tryList } from '../../parts/reading/text.ts';
import { createDraft } from '../open/draft.ts';
import { useGame, useGameStore } from '../../parts/use-store.ts';
import { say } from '../../messages/say.ts';
import { BookFields } from './BookFields.tsx';
import { BookSources } from './BookSources.tsx';
import { ListLanguage } from './ListLanguage.tsx';
import {
  blankBook,
  blankDraft,
  draftOfGame,
  usualListStyle,
  withKind,
  withTheme,
  type MakeDraft,
} from './make-draft.ts';
import { MoreRecipeFields, RecipeFields } from './RecipeFields.tsx';
import { SourcePicker } from './SourcePicker.tsx';
import { useBook, useBookDraft } from './use-book.ts';
import { useMade } from './use-made.ts';
import { WordsField } from './WordsField.tsx';
import { fingerprintOf } from '../../../core/puzzle/file/puzzle-file.ts';

const KINDS = [
  ['search', 'Word search'],
  ['mosaic', 'Mosaic'],
  ['book', 'Book'],
] as const;

const usePuzzleDraft = createDraft<MakeDraft>();
const useTab = createDraft<{ isBook: boolean }>();

export default function MakeDialog() {
  const { core, actions } = useGameStore();
  const { text: givenList, source: givenId, printedAt } = useGame((state) => state.screen.dialog) ?? {};
  const paper = usePaper();
  const blank = (list?: string) => blankDraft(actions.newId(), paper, list);
  const { draft, change: changeDraft } = usePuzzleDraft((earlier) => {
    const game = givenId === undefined ? undefined : core.games.peek(givenId)?.game;
    if (game) return draftOfGame(game, blank(), printedAt);
    return givenList === undefined && earlier && !earlier.isUsed ? earlier : blank(givenList);
  });
  const { book, change: changeBook } = useBookDraft(() => blankBook(blank()));
  const { draft: tab, change: changeTab } = useTab((earlier) => ({
    isBook: earlier?.isBook === true && givenList === undefined && givenId === undefined,
  }));
  const { isBook } = tab;
  const { recipe, options, kept } = draft;
  const change = (part: Partial<MakeDraft>) => changeDraft({ ...part, isUsed: false });
  const changeRecipe = (part: Partial<Recipe>) => change({ recipe: { ...recipe, ...part } });
  const changeOptions = (part: Partial<PrintOptions>) => change({ options: { ...options, ...part } });

  /** The draft that a theme or a saved puzzle took the place of. */
  const [replaced, setReplaced] = useState<MakeDraft | null>(null);
  function replace(next: MakeDraft): void {
    if (recipe.list.trim() !== '') setReplaced(replaced ?? draft);
    change(next);
  }
  function putBack(earlier: MakeDraft): void {
    change(earlier);
    setReplaced(null);
  }

  const list = useMemo(
    () => tryList(recipe.list, { ...recipe.reading, language: recipe.language }),
    [recipe.list, recipe.reading, recipe.language],
  );
  const style = options.list ?? usualListStyle(recipe, list.targets);
  const made = useMade(draft, list, style);
  const { sheet } = made;
  const versions = useMemo(
    () => readVersions(kept ? core.games.peek(kept.id)?.game.paperwork?.printed : []),
    [core, kept],
  );
  const puzzleRun = usePuzzleRun(isBook ? null : sheet, options, versions, true);
  const bookRun = useBook(book, isBook);

  function keep(wasPrinted: boolean) {
    if (isBook || !sheet || !made.result) return null;
    const { puzzle } = sheet;
    const setup = { options, made: { recipe, gave: fingerprintOf(puzzle) } };
    const game = keepMade(
      core,
      kept?.id,
      puzzle,
      setup,
      wasPrinted ? { puzzle, options, grids: puzzleRun.grids } : undefined,
    );
    changeDraft({ kept: { id: game.id, request: made.requestText, made: made.result }, isUsed: true });
    return game;
  }
  const outputs = useOutputs(isBook ? bookRun.run : puzzleRun.run, () => keep(true));

  function open(dialog: DialogState | null): void {
    // The draft must be marked as used before the dialog goes.
    const game = flushSync(() => keep(false));
    if (game) actions.openGame(game, dialog);
  }

  const notes = isBook
    ? [...spreadNotes(outputs.pages ?? []).map(say), ...bookRun.notes]
    : [...new Set([...made.leftOut, ...(puzzleRun.isSet ? [] : made.notes), ...puzzleRun.notes])];
  const warningsPlace = useRef<HTMLDivElement>(null);
  const smallButton = (name: string, isReady: boolean, act: () => void) => (
    <button type="button" className="button small" aria-disabled={!isReady} onClick={() => isReady && act()}>
      {name}
    </button>
  );
  // Its progress would jog the foot at each key, but its failure must be seen there.
  const placing = <JobProgress label="Placing the words" job={made.job} />;
  const footer = (
    <OutputButtons
      outputs={outputs}
      news={isBook ? bookRun.run && plural(bookRun.run.sheets.length, 'puzzle') : made.news}
      warnings={{ count: notes.length, place: warningsPlace }}
      progress={
        isBook ? <JobProgress label="Making the puzzles" job={bookRun.job} /> : !made.job.working && placing
      }
      isBad={!isBook && made.leftOut.length > 0}
    >
      {!isBook && (
        <button type="button" className="button" aria-disabled={!sheet} onClick={() => open(null)}>
          Play it
        </button>
      )}
    </OutputButtons>
  );

  function placeholder(): string | false {
    if (isBook)
      return book.entries.length === 0 && 'Add themes, lists or saved puzzles, and the book appears here.';
    if (list.targets.length === 0)
      return recipe.list.trim()
        ? 'There is no word in that list yet.'
        : 'Your page appears here as you type.';
    return !sheet && !made.job.working && (made.job.error ?? made.leftOut[0] ?? false);
  }

  return (
    <Dialog title="Make" wide footer={footer}>
      <div className="print-columns">
        <div className="stack">
          <Segments<(typeof KINDS)[number][0]>
            label="What to make"
            hideLabel
            value={isBook ? 'book' : recipe.kind}
            choices={KINDS}
            onChange={(kind) => {
              changeTab({ isBook: kind === 'book' });
              outputs.turnTo(0);
              if (kind !== 'book' && kind !== recipe.kind)
                change({ recipe: withKind(recipe, kind, list.targets), options: { ...options, list: null } });
            }}
          />
          {isBook ? (
            <BookSources book={book} change={changeBook} />
          ) : (
            <>
              <WordsField
                recipe={recipe}
                list={list}
                onChoose={(part) => changeRecipe({ reading: { ...recipe.reading, ...part } })}
                onList={(text) =>
                  changeDraft(({ recipe: now }) => ({
                    recipe: { ...now, list: text, reading: choicesAfterEdit(now.reading, now.list, text) },
                    isUsed: false,
                  }))
                }
                onClues={(written, hasClues) =>
                  changeDraft((now) => ({
                    recipe: { ...now.recipe, ...written, title: now.recipe.title || written.title },
                    options: { ...now.options, list: hasClues ? 'clues' : null },
                    isUsed: false,
                  }))
                }
              />
              <ListLanguage
                label="Language"
                lettering={recipe}
                targets={list.targets}
                onChange={changeRecipe}
              />
              <SourcePicker
                label="A theme or saved puzzle"
                onGame={(game) => replace(draftOfGame(game, blank()))}
                onThemes={([theme]) => theme && replace({ ...draft, recipe: withTheme(recipe, theme) })}
              />
              {replaced && (
                <button type="button" className="link" onClick={() => putBack(replaced)}>
                  Put my earlier list back
                </button>
              )}
            </>
          )}
          {!isBook && made.job.working && placing}
          <div ref={warningsPlace} className="warnings" tabIndex={-1}>
            <Problems problems={notes.map((message) => ({ message }))} showAll={!isBook} />
          </div>
        </div>
        <div className="stack print-aside">
          <Preview outputs={outputs} placeholder={placeholder()}>
            {smallButton('Shuffle', true, () =>
              (isBook ? changeBook : changeRecipe)({ seed: actions.newId() }),
            )}
            {!isBook && smallButton('Send link', sheet !== null, () => open({ name: 'share' }))}
          </Preview>
        </div>
        <div className="stack">
          {isBook ? (
            <BookFields book={book} change={changeBook} />
          ) : (
            <>
              <RecipeFields recipe={recipe} list={list} presentSize={made.size} change={changeRecipe} />
              <SheetFields of="sheet" list={style} options={options} change={changeOptions} />
              <SetFields
                hasLevels={recipe.kind === 'search' && recipe.paths === 'straight'}
                options={options}
                change={changeOptions}
              />
              <JobProgress label="Making the grids" job={puzzleRun.job} />
              <MoreRecipeFields recipe={recipe} list={list} change={changeRecipe} />
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}

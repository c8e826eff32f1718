import './make.css';
import { t } from '@lingui/core/macro';
import { useMemo, useRef } from 'react';
import { fingerprintOf } from '../../../core/puzzle/file/puzzle-file.ts';
import { readVersions, type PrintOptions } from '../../../make/recipes/paperwork.ts';
import type { Recipe } from '../../../make/recipes/recipe.ts';
import { Emoji } from '../../parts/Emoji.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { PictureChoices } from '../../parts/PictureChoices.tsx';
import { Problems } from '../../parts/Problems.tsx';
import { Screen } from '../../parts/Screen.tsx';
import { useRecord, useRecords } from '../../parts/use-records.ts';
import { useGameStore } from '../../parts/use-store.ts';
import { MAKE_DRAFT, type MakeDraft } from '../../shelf/making-kinds.ts';
import { GAME } from '../../shelf/play-kinds.ts';
import { DISPOSABLE } from '../../shelf/record.ts';
import { blankDraft, startDraft } from '../../store/drafts.ts';
import { openGame } from '../../store/opening.ts';
import { keepMade } from '../../store/paperwork.ts';
import { PLAY, type Route } from '../../store/routes.ts';
import { Button, OutputButtons, Preview } from '../print/Preview.tsx';
import { SetFields, SheetFields } from '../print/SheetFields.tsx';
import { useOutputs } from '../print/use-outputs.ts';
import { usePuzzleRun } from '../print/use-print-run.ts';
import { LanguageFields, LanguageSuggestion } from './ListLanguage.tsx';
import {
  draftOfGame,
  draftOfTheme,
  readRecipe,
  RECIPE_KINDS,
  withKind,
  type ChangeDraft,
} from './make-draft.ts';
import { GridFields, RecipeFields } from './RecipeFields.tsx';
import { SourcePicker } from './SourcePicker.tsx';
import { useMade } from './use-made.ts';
import { WordsField } from './WordsField.tsx';
import { DeleteButton, Missing, startBook, YourWork } from './YourWork.tsx';
import magnifier from 'emoji:magnifying-glass-tilted-left';
import jigsaw from 'emoji:puzzle-piece';

/** The plain address shows the latest unused draft, or a blank one that is stored at its first change. */
export default function MakeScreen({ id }: { id?: string | undefined }) {
  const { core } = useGameStore();
  const drafts = useRecords(MAKE_DRAFT);
  const latest = drafts?.find(({ value }) => !value.isUsed);
  // Once a blank draft has been given an address, the plain address needs another.
  const blank = useMemo(() => ({ id: id ?? core.platform.newId(), value: blankDraft(core) }), [core, id]);
  const shown = id === undefined ? (latest ?? blank) : drafts?.find((each) => each.id === id);
  if (!drafts) return null;
  if (!shown)
    return <Missing title={t`Make`} text={t`That list is not in this browser. It may have been deleted.`} />;
  return <Workshop key={shown.id} id={shown.id} draft={shown.value} />;
}

function Workshop({ id, draft }: { id: string; draft: MakeDraft }) {
  const { core, actions } = useGameStore();
  const { recipe, options, gameId, replacedId } = draft;
  const latest = () => core.shelf.peek(MAKE_DRAFT, id)?.value ?? draft;
  function store(next: MakeDraft): void {
    void core.shelf.put(MAKE_DRAFT, id, next);
    const { route } = core.get().view;
    if (route.name === 'make' && route.id === undefined)
      actions.navigate({ name: 'make', id }, { replace: true });
  }
  const change: ChangeDraft = (part) =>
    store({ ...latest(), ...part(latest()), isUntouched: false, isUsed: false });
  const fileIn = useRef<(language: Recipe['language']) => string>(undefined);
  /** A file's letters depend on its language, so it is read again unless its list has been edited. */
  const changeRecipe = (part: Partial<Recipe>) =>
    change(({ recipe: now }) => {
      const listIn = fileIn.current;
      const again = part.language && listIn?.(now.language) === now.list && { list: listIn(part.language) };
      return { recipe: { ...now, ...again, ...part } };
    });
  const changeOptions = (part: Partial<PrintOptions>) =>
    change((now) => ({ options: { ...now.options, ...part } }));

  /** Before a theme, a saved puzzle or a file takes this draft's place, what was typed is copied to another. */
  function take(next: MakeDraft): void {
    const old = latest();
    const copyId = old.isUsed || !MAKE_DRAFT.tags?.(old).includes(DISPOSABLE) ? actions.newId() : undefined;
    if (copyId) void core.shelf.put(MAKE_DRAFT, copyId, old);
    store({ ...next, replacedId: copyId ?? old.replacedId });
  }
  function takeFile(listIn: (language: Recipe['language']) => string): void {
    const old = latest();
    const list = listIn(old.recipe.language);
    fileIn.current = listIn;
    take({
      recipe: { ...old.recipe, list, reading: undefined },
      options: old.options,
      isUntouched: false,
      isUsed: false,
    });
  }

  const { list: text, reading, language } = recipe;
  const list = useMemo(() => readRecipe({ list: text, reading, language }), [text, reading, language]);
  const style = options.list ?? RECIPE_KINDS[recipe.kind].usualStyle(list.targets);
  const made = useMade(draft, list, style);
  const saved = useRecord(GAME, gameId);
  // A class set must reuse the grids that were printed, so it waits until they have been read.
  const sheet = saved === undefined ? null : made.sheet;
  const printed = saved?.game.paperwork?.printed;
  const versions = useMemo(() => readVersions(printed), [printed]);
  const { run, grids, isSet, job, notes: runNotes } = usePuzzleRun(sheet, options, versions, true);

  /** Stores the puzzle as a game, and goes to it if given a route. */
  async function keep(route?: Route): Promise<void> {
    if (!sheet) return;
    const { puzzle } = sheet;
    const setup = { options, made: { recipe, gave: fingerprintOf(puzzle) } };
    const { game, keeping } = keepMade(
      core,
      latest().gameId,
      puzzle,
      setup,
      route ? undefined : { puzzle, options, grids },
    );
    store({ ...latest(), gameId: game.id, standing: { request: made.requestText, puzzle } });
    if (route) openGame(core, { game, route });
    // A used draft is cleared away in time, so its game must hold all of it first.
    if ((await keeping) && latest().recipe === recipe)
      await core.shelf.put(MAKE_DRAFT, id, { ...latest(), isUsed: true });
  }
  const outputs = useOutputs(run, () => void keep());

  const hasWords = list.targets.length > 0;
  const notes = [...new Set([...made.leftOut, ...(isSet ? [] : made.notes), ...runNotes])];
  const warningsPlace = useRef<HTMLDivElement>(null);
  const placing = <JobProgress label={t`Placing the words`} job={made.job} />;
  const footer = hasWords && (
    <OutputButtons
      outputs={outputs}
      news={made.news}
      warnings={{ count: notes.length, place: warningsPlace }}
      // Only a failure shows here, since a progress bar would make the footer jump at each key.
      progress={
        made.job.working ? null : made.job.error ? (
          placing
        ) : (
          <JobProgress label={t`Making the grids`} job={job} />
        )
      }
      isBad={made.leftOut.length > 0}
    >
      <Button look="" off={!sheet} onClick={() => void keep(PLAY)}>{t`Play it`}</Button>
    </OutputButtons>
  );
  const tools = (
    <>
      {text !== '' && <Button onClick={() => startDraft(core, blankDraft(core))}>{t`New list`}</Button>}
      <Button onClick={() => startBook(core)}>{t`New book`}</Button>
    </>
  );
  const placeholder = hasWords
    ? !made.sheet && !made.job.working && (made.job.error ?? made.leftOut[0] ?? false)
    : text.trim()
      ? t`There is no word in that list yet.`
      : t`Your page appears here as you type.`;

  return (
    <Screen title={t`Make`} tools={tools} footer={footer}>
      <YourWork apartFrom={id} />
      <div className="print-columns workshop">
        <div className="stack">
          <PictureChoices
            label={t`What to make`}
            choices={[
              ['search', t`Word search`, <Emoji key="search" src={magnifier} />],
              ['mosaic', t`Mosaic`, <Emoji key="mosaic" src={jigsaw} />],
            ]}
            value={recipe.kind}
            onChange={(kind) => {
              outputs.turnTo(0);
              change((now) => withKind(now, kind));
            }}
          />
          <div className="card stack">
            <WordsField draft={draft} list={list} change={change} onFile={takeFile} />
            <LanguageSuggestion lettering={recipe} targets={list.targets} onChange={changeRecipe} />
          </div>
          {replacedId !== undefined && (
            <Button
              onClick={() => actions.navigate({ name: 'make', id: replacedId })}
            >{t`Put my earlier list back`}</Button>
          )}
          {made.job.working && placing}
          <div ref={warningsPlace} className="warnings" tabIndex={-1}>
            <Problems problems={notes.map((message) => ({ message }))} showAll />
          </div>
        </div>
        <Preview outputs={outputs} placeholder={placeholder}>
          {hasWords && <Button onClick={() => changeRecipe({ seed: actions.newId() })}>{t`Shuffle`}</Button>}
          {hasWords && (
            <Button off={!sheet} onClick={() => void keep({ name: 'share' })}>{t`Send link`}</Button>
          )}
        </Preview>
        <div className="stack">
          <SourcePicker
            onPick={([source]) =>
              source && take('puzzle' in source ? draftOfGame(core, source) : draftOfTheme(latest(), source))
            }
          />
          <RecipeFields recipe={recipe} list={list} change={changeRecipe} />
          <GridFields recipe={recipe} list={list} presentSize={made.size} change={changeRecipe} />
          <SheetFields list={style} options={options} change={changeOptions} />
          <SetFields
            hasLevels={recipe.kind === 'search' && recipe.paths === 'straight'}
            options={options}
            change={changeOptions}
          />
          <LanguageFields label={t`Language`} lettering={recipe} onChange={changeRecipe} />
          {text !== '' && <DeleteButton kind={MAKE_DRAFT} id={id} label={t`Delete this list`} />}
        </div>
      </div>
    </Screen>
  );
}

import './library.css';
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { isDisposable, type SavedGame } from '../../../core/game/game.ts';
import { categoryKey } from '../../../core/game/round.ts';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { exportBackup, importBackup, type ImportReport } from '../../store/backups.ts';
import { loadBundled, searchBundled } from '../../store/bundled.ts';
import type { Deleted } from '../../store/library.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { FileButton } from '../../parts/fields.tsx';
import { onceOnly } from '../../parts/once-only.ts';
import { useFetched } from '../../parts/use-fetched.ts';
import { useActions, useGame, useGameStore } from '../../parts/use-store.ts';
import { Themes } from './Themes.tsx';
import { describeCategory } from '../../parts/categories.ts';
import { formatDate } from '../../parts/dates.ts';
import { nameGame } from './card-wording.ts';
import { describeImport, ImportChoices } from './ImportNews.tsx';
import { PuzzleCard } from './PuzzleCard.tsx';
import { useLibrary } from './use-library.ts';
import { YourPuzzles } from './YourPuzzles.tsx';

function UnreadableRecords() {
  const { download } = useActions();
  const { listUnreadable, discard } = useLibrary();
  return listUnreadable().map(({ key, text, reason }) => (
    <div key={key} className="callout error row spread">
      <p>
        {reason === 'damaged'
          ? 'A damaged record was set aside.'
          : 'A record from a newer version of Wordtrail cannot be opened here.'}
      </p>
      <div className="row">
        <button type="button" className="button small" onClick={() => download(`wordtrail-${key}.txt`, text)}>
          Download
        </button>
        {reason === 'damaged' && (
          <button type="button" className="button small" onClick={() => discard(key)}>
            Discard
          </button>
        )}
      </div>
    </div>
  ));
}

function PersonalBests() {
  const bests = useGame((state) => state.player.records.bests);
  if (bests.length === 0) return null;
  return (
    <section className="stack">
      <h3>Personal bests</h3>
      <ul>
        {bests.map(({ category, score, assisted, date }) => (
          <li key={`${categoryKey(category)} ${assisted}`}>
            <strong>{plural(score, 'point')}</strong> {describeCategory(category)}
            {assisted && ', with help'} <span className="soft">{formatDate(date)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function StorageNote() {
  const { core } = useGameStore();
  const persistent = useGame((state) => state.saving.persistent);
  useEffect(() => core.askToPersist(), [core]);
  return (
    !persistent && (
      <p className="soft storage-note">
        This browser may clear your games (Safari does, after a week away). A Home Screen install starts
        empty.
      </p>
    )
  );
}

export default function PuzzlesDialog() {
  const { core, actions } = useGameStore();
  const { openGame, openBundled, setAlert } = actions;
  const library = useLibrary();
  // The games are read afresh whenever storage changes.
  useGame((state) => state.saving.revision);
  // A game that is restarted here keeps its card.
  const [begun] = useState(
    () => new Set(library.listGames().flatMap(({ game }) => (isDisposable(game) ? [] : game.id))),
  );
  const [games, deleted] = [library.listGames(begun), library.listDeleted()];
  const bundled = useFetched(useCallback(() => loadBundled(actions.fetchText), [actions]));
  const [query, setQuery] = useState('');
  const [news, setNews] = useState('');
  /** Undo is only ever for what the news is about. */
  const [undoKey, setUndoKey] = useState<string | null>(null);
  const [imported, setImported] = useState<{ report: ImportReport; id: string } | null>(null);
  const newsLine = useRef<HTMLParagraphElement>(null);

  const offered = bundled.value ?? [];
  const isOffered = ({ game }: SavedGame) =>
    !bundled.value && !bundled.failed
      ? game.id.startsWith('bundled-')
      : offered.some(({ id }) => id === game.id);
  const own = games.filter(
    (saved) => !isOffered(saved) && (begun.has(saved.game.id) || !isDisposable(saved.game)),
  );
  const matching = searchBundled(offered, query);
  const undoable = deleted.find(({ key }) => key === undoKey);

  function report(text: string, key: string | null = null): void {
    setNews(text);
    setUndoKey(key);
    // The button that was pressed has gone.
    if (key !== null) newsLine.current?.focus();
  }

  function restore({ key, saved }: Deleted): void {
    const title = `“${nameGame(saved.game)}”`;
    report(library.restore(key) ? `Restored ${title}.` : `${title} was not restored: storage has no room.`);
    newsLine.current?.focus();
  }

  function importFile(file: File): void {
    setAlert(null);
    setImported(null);
    report(`Reading ${file.name}…`);
    importBackup(core, file).then(
      (result) => {
        setImported({ report: result, id: actions.newId() });
        report(describeImport(result));
      },
      (error: unknown) => {
        report('');
        setAlert(`${file.name} was not imported. ${messageOf(error)}`);
      },
    );
  }

  const given = useGame((state) => state.screen.dialog?.file);
  const taken = useRef<File>(undefined);
  const importGiven = useEffectEvent(importFile);
  useEffect(() => {
    if (given && given !== taken.current) importGiven(given);
    taken.current = given;
  }, [given]);

  const footer = (
    <>
      <div className="row library-news">
        <p ref={newsLine} role="status" tabIndex={-1}>
          {news}
        </p>
        {undoable && (
          <button type="button" className="button small" onClick={() => restore(undoable)}>
            Undo
          </button>
        )}
        {imported && <ImportChoices key={imported.id} report={imported.report} onDone={report} />}
      </div>
      <button
        type="button"
        className="button"
        onClick={onceOnly(
          () => void exportBackup(core).catch((error: unknown) => setAlert(messageOf(error))),
        )}
      >
        Export all
      </button>
      <FileButton label="Import" onFile={importFile} />
      {games.some(({ game }) => !isDisposable(game)) && <StorageNote />}
    </>
  );

  return (
    <Dialog title="Puzzles" wide footer={footer}>
      <UnreadableRecords />
      <YourPuzzles
        games={own}
        deleted={deleted.filter((one) => one !== undoable)}
        onDone={report}
        onRestore={restore}
      />
      <Themes games={games} text={query} setText={setQuery} />
      <section className="stack bundled">
        <h3>Riddles and ready-made puzzles</h3>
        {!bundled.value && !bundled.failed && <p className="soft">Loading…</p>}
        {bundled.failed && (
          <div className="callout error with-action">
            <p role="alert">These puzzles could not be downloaded.</p>
            <button type="button" className="button small" onClick={bundled.retry}>
              Try again
            </button>
          </div>
        )}
        {offered.length > 0 && matching.length === 0 && <p className="soft">None found</p>}
        <ul className="cards">
          {matching.map(({ id, level, puzzle }) => {
            const saved = games.find(({ game }) => game.id === id);
            const open = () => (saved ? openGame(saved.game) : openBundled(id, puzzle));
            return (
              <PuzzleCard
                key={id}
                puzzle={puzzle}
                saved={saved}
                level={level}
                onOpen={open}
                onDone={report}
              />
            );
          })}
        </ul>
      </section>
      <PersonalBests />
    </Dialog>
  );
}

import { useState } from 'react';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import { formatCount, plural } from '../../../core/puzzle/plural.ts';
import type { ImportReport } from '../../store/backups.ts';
import { useActions } from '../../parts/use-store.ts';

export function describeImport({
  games,
  records,
  tally,
  table,
  book,
  settings,
  wordList,
  backup,
}: ImportReport): string {
  const were = (count: number) => `${plural(count, 'puzzle')} ${count === 1 ? 'was' : 'were'}`;
  const list = backup.ownList?.name;
  const news = [
    games.added > 0 && `Added ${plural(games.added, 'puzzle')}.`,
    games.joined > 0 && `Joined newer progress or wording to ${plural(games.joined, 'puzzle')}.`,
    games['already-here'] > 0 && `${were(games['already-here'])} already here.`,
    games['not-kept'] > 0 &&
      `${were(games['not-kept'])} not kept, because this browser’s storage would not take more. Keep the backup, make room and import it again.`,
    games.damaged > 0 &&
      `${formatCount(games.damaged)} in the backup ${games.damaged === 1 ? 'is' : 'are'} damaged, and could not be read.`,
    records === 'taken' && 'Added to your records.',
    records === 'not-kept' && 'Its records could not be stored.',
    tally === 'taken' && 'Added to your wins and losses.',
    tally === 'not-kept' && 'Its wins and losses could not be stored.',
    table === 'taken' && 'Its game at the table is under Together.',
    table === 'not-kept' && 'Its game at the table could not be stored.',
    table === 'kept' && 'Your game at the table was kept: the backup’s is another.',
    book === 'taken' && 'Its book is under Make.',
    book === 'not-kept' && 'Its book could not be stored.',
    book === 'kept' && 'Your book was kept: the backup’s is another.',
    settings === 'taken' && 'Its settings are now in use.',
    settings === 'not-kept' && 'Its settings are in use, but could not be stored.',
    settings === 'kept' && 'Your settings were kept: the backup’s differ.',
    wordList === 'taken' && `Its word list, ${list}, is now in use.`,
    wordList === 'not-kept' && `Its word list, ${list}, could not be stored.`,
    wordList === 'kept' && `Your word list was kept: the backup’s, ${list}, differs.`,
  ];
  return news.filter(Boolean).join(' ') || 'The backup holds nothing that is not here already.';
}

/** Offers what an import left alone, rather than replace the player's own. */
export function ImportChoices({ report, onDone }: { report: ImportReport; onDone: (news: string) => void }) {
  const { changeSettings, loadOwnList, setAlert } = useActions();
  const [open, setOpen] = useState({
    settings: report.settings === 'kept',
    list: report.wordList === 'kept',
  });
  const { settings, ownList } = report.backup;
  return (
    <>
      {open.settings && (
        <button
          type="button"
          className="button small"
          onClick={() => {
            changeSettings(settings);
            setOpen({ ...open, settings: false });
            onDone('The backup’s settings are now in use.');
          }}
        >
          Use its settings
        </button>
      )}
      {open.list && ownList && (
        <button
          type="button"
          className="button small"
          onClick={() => {
            setOpen({ ...open, list: false });
            loadOwnList(ownList.name, ownList.file).then(
              () => onDone(`The backup’s word list, ${ownList.name}, is now in use.`),
              (error: unknown) => setAlert(`${ownList.name} was not loaded. ${messageOf(error)}`),
            );
          }}
        >
          Use its word list
        </button>
      )}
    </>
  );
}

import { useState } from 'react';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import { formatCount, plural } from '../../../core/puzzle/plural.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Check } from '../../parts/fields.tsx';
import { Segments } from '../../parts/Segments.tsx';
import { ListFileButton } from '../picture/ListFileButton.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';

const THEME_CHOICES = [
  ['system', 'Automatic'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

function WordListSetting() {
  const { loadOwnList, forgetOwnList, setAlert } = useActions();
  const listName = useGame((state) => state.player.ownList?.name);
  const [news, setNews] = useState('');

  async function load(file: File) {
    setAlert(null);
    setNews(`Reading ${file.name}…`);
    try {
      const { words, skipped } = await loadOwnList(file.name, file);
      setNews(
        `Read ${plural(words, 'word')}.${skipped > 0 ? ` Skipped ${formatCount(skipped)} that cannot be words.` : ''}`,
      );
    } catch (error) {
      setNews('');
      setAlert(`${file.name} was not loaded. ${messageOf(error)}`);
    }
  }

  return (
    <section className="stack">
      <h3>Dictionary</h3>
      <p>
        {listName
          ? `Words are checked against your list, ${listName}.`
          : 'Words are checked against the built-in dictionary. You can use a words.txt of your own instead.'}
      </p>
      <div className="row">
        <ListFileButton label="Load a word list" onFile={(file) => void load(file)} />
        <button
          type="button"
          className="button"
          aria-disabled={!listName}
          onClick={() => {
            setNews('');
            if (listName) void forgetOwnList();
          }}
        >
          Use the built-in one
        </button>
      </div>
      <p role="status" className="soft">
        {news}
      </p>
    </section>
  );
}

export default function SettingsDialog() {
  const { changeSettings } = useActions();
  const { theme, familyFilter, sound, vibration, earnedHelp } = useGame((state) => state.player.settings);
  return (
    <Dialog title="Settings">
      <Segments
        label="Colours"
        value={theme}
        choices={THEME_CHOICES}
        onChange={(chosen) => changeSettings({ theme: chosen })}
      />
      <div>
        <Check
          label="Family filter"
          value={familyFilter}
          onChange={(on) => changeSettings({ familyFilter: on })}
        />
        <p className="soft">Keeps offensive words out of goals, hints, answers and definitions.</p>
      </div>
      <div>
        <Check label="Earned help" value={earnedHelp} onChange={(on) => changeSettings({ earnedHelp: on })} />
        <p className="soft">
          Fades tiles that are no longer needed, and shows counts and first letters as your rank rises.
        </p>
      </div>
      <div>
        <Check label="Sound" value={sound} onChange={(on) => changeSettings({ sound: on })} />
        {'vibrate' in navigator && (
          <Check label="Vibration" value={vibration} onChange={(on) => changeSettings({ vibration: on })} />
        )}
      </div>
      <WordListSetting />
    </Dialog>
  );
}

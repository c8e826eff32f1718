import { Settings } from 'lucide-react';
import { Segments } from '../parts/Segments.tsx';
import { useActions, useGame } from '../store.ts';

const MODES = [
  ['play', 'Play'],
  ['change', 'Change'],
] as const;

/** The header's commands, which move into the menu on a small screen. */
export function useCommands() {
  const { showDialog, saveFile } = useActions();
  return {
    Puzzles: () => showDialog({ name: 'puzzles' }),
    Open: () => showDialog({ name: 'open' }),
    Save: () => {
      showDialog(null);
      saveFile();
    },
    Share: () => showDialog({ name: 'share' }),
    Print: () => showDialog({ name: 'print' }),
    Help: () => showDialog({ name: 'help' }),
    Settings: () => showDialog({ name: 'settings' }),
  };
}

export function Header() {
  const { showDialog, setMode } = useActions();
  const mode = useGame((state) => state.play.mode);
  const { Puzzles: showPuzzles, Settings: showSettings, ...commands } = useCommands();
  return (
    <header className="header">
      <div className="header-side">
        <p className="brand">
          <span>Wordtrail</span>
        </p>
        <button
          type="button"
          className="button primary"
          aria-label="New game"
          onClick={() => showDialog({ name: 'new' })}
        >
          <span>
            New<span className="when-wide"> game</span>
          </span>
        </button>
        <button type="button" className="button quiet when-wide" onClick={showPuzzles}>
          Puzzles
        </button>
      </div>
      <Segments label="Mode" hideLabel value={mode} choices={MODES} onChange={setMode} />
      <div className="header-side end">
        {Object.entries(commands).map(([name, run]) => (
          <button key={name} type="button" className="button quiet when-wide" onClick={run}>
            {name}
          </button>
        ))}
        <button
          type="button"
          className="button quiet icon when-wide"
          aria-label="Settings"
          title="Settings"
          onClick={showSettings}
        >
          <Settings size={20} />
        </button>
        <button type="button" className="button when-narrow" onClick={() => showDialog({ name: 'menu' })}>
          Menu
        </button>
      </div>
    </header>
  );
}

import { isLiveMatch } from '../../../core/game/game.ts';
import type { Dialog } from '../../store/state.ts';
import { Segments } from '../../parts/Segments.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';

const MODES = [
  ['play', 'Play'],
  ['change', 'Change'],
] as const;

/** A name, and the dialog that it opens. Save has none. */
export type Command = readonly [name: string, dialog: Dialog['name'] | null];

/** Where a player can go. A small screen keeps them in its menu, with the other commands. */
export const PLACES: readonly Command[] = [
  ['Today', 'today'],
  ['New game', 'new'],
  ['Puzzles', 'puzzles'],
  ['Together', 'together'],
  ['Make', 'make'],
  ['Open', 'open'],
];

export const FOR_THIS_PUZZLE: readonly Command[] = [
  ['Save', null],
  ['Share', 'share'],
  ['Print', 'print'],
];

export const ABOUT: readonly Command[] = [
  ['Help', 'help'],
  ['Settings', 'settings'],
];

export function useRunCommand(): (command: Command) => void {
  const { showDialog, saveFile } = useActions();
  return ([, name]) => {
    showDialog(name && { name });
    if (name === null) saveFile();
  };
}

export function Commands({ commands, className }: { commands: readonly Command[]; className: string }) {
  const run = useRunCommand();
  return commands.map((command) => (
    <button key={command[0]} type="button" className={`button ${className}`} onClick={() => run(command)}>
      {command[0]}
    </button>
  ));
}

export function Header() {
  const { showDialog, setMode } = useActions();
  const mode = useGame((state) => state.play.mode);
  const isLive = useGame((state) => isLiveMatch(state.play.game));
  return (
    <header className="header">
      <nav className="header-side">
        <p className="brand">
          <span>Wordtrail</span>
        </p>
        <Commands commands={PLACES.slice(0, 1)} className="quiet" />
        <button
          type="button"
          className="button quiet"
          aria-label="New game"
          onClick={() => showDialog({ name: 'new' })}
        >
          <span>
            New<span className="when-wide"> game</span>
          </span>
        </button>
        <Commands commands={PLACES.slice(2)} className="quiet when-wide" />
      </nav>
      <fieldset disabled={isLive}>
        <Segments label="Mode" hideLabel value={mode} choices={MODES} onChange={setMode} />
      </fieldset>
      <div className="header-side end">
        <Commands commands={ABOUT} className="quiet when-wide" />
        <Commands commands={[['Menu', 'menu']]} className="when-narrow" />
      </div>
    </header>
  );
}

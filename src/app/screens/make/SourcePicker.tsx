import { useState } from 'react';
import { titleOf, type Game } from '../../../core/game/game.ts';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import type { Theme } from '../../../make/themes/theme.ts';
import { useActions } from '../../parts/use-store.ts';
import { useSources } from './use-sources.ts';

interface Props {
  readonly label: string;
  /** Offers each category as a whole, too. */
  readonly several?: boolean;
  readonly onGame: (game: Game) => void;
  readonly onThemes: (themes: readonly Theme[]) => void;
}

/** Chooses a saved puzzle or a theme. A button takes it, since arrow keys choose each option that they pass. */
export function SourcePicker({ label, several, onGame, onThemes }: Props) {
  const { setAlert } = useActions();
  const { games, themes, categories } = useSources();
  const [chosen, setChosen] = useState('');

  async function take(): Promise<void> {
    const [, kind, id = ''] = /^(\w+) (.*)/.exec(chosen) ?? [];
    const game = kind === 'game' && games.find((each) => each.id === id);
    setChosen('');
    if (game) onGame(game);
    else if (kind === 'category') onThemes(await themes.themesIn(id));
    else if (kind === 'theme') onThemes([await themes.find(id)].filter((theme) => theme !== undefined));
  }

  return (
    <div className="with-button">
      <select aria-label={label} value={chosen} onChange={({ target }) => setChosen(target.value)}>
        <option value="">{label}…</option>
        {games.length > 0 && (
          <optgroup label="Your puzzles">
            {games.map(({ id, puzzle }) => (
              <option key={id} value={`game ${id}`}>
                {titleOf(puzzle)}
              </option>
            ))}
          </optgroup>
        )}
        {categories === 'failed' ? (
          <option disabled>The themes could not be downloaded</option>
        ) : (
          categories.map(({ id, name, themes: some }) => (
            <optgroup key={id} label={name}>
              {several && <option value={`category ${id}`}>{`${name}: all ${some.length} themes`}</option>}
              {some.map((theme) => (
                <option key={theme.id} value={`theme ${theme.id}`}>
                  {theme.title}
                </option>
              ))}
            </optgroup>
          ))
        )}
      </select>
      <button
        type="button"
        className="button"
        aria-disabled={chosen === ''}
        onClick={() => void take().catch((error: unknown) => setAlert(messageOf(error)))}
      >
        {several ? 'Add' : 'Use it'}
      </button>
    </div>
  );
}

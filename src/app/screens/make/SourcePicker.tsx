import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import type { Game } from '../../../core/game/game.ts';
import { PRINTING } from '../../../make/print/sheet.ts';
import type { Theme } from '../../../make/themes/theme.ts';
import { isolate, titleOf } from '../../messages/names.ts';
import { Emoji } from '../../parts/Emoji.tsx';
import { useRecords } from '../../parts/use-records.ts';
import { useGameStore } from '../../parts/use-store.ts';
import { useTask } from '../../parts/use-task.ts';
import { GAME, GAMES } from '../../shelf/play-kinds.ts';
import { themesOf } from '../../store/themes.ts';
import { Button } from '../print/Preview.tsx';
import fox from 'emoji:fox';

interface Props {
  readonly label: string;
  /** Offers each category as a whole, too. */
  readonly several?: boolean;
  readonly onGame: (game: Game) => void;
  readonly onThemes: (themes: readonly Theme[]) => void;
}

/** Chooses a saved puzzle or a theme. A button confirms it, since arrow keys choose each option that they pass. */
export function SourcePicker({ label, several, onGame, onThemes }: Props) {
  const { core, actions } = useGameStore();
  const themes = themesOf(core);
  const categories = useTask(() => themes.categories());
  const games = (useRecords(GAME, GAMES.apartFromDailies) ?? [])
    .map(({ value }) => value.game)
    // Make shows the answers, so it takes no puzzle whose result is recorded.
    .filter(
      ({ puzzle, origin, round }) =>
        PRINTING[puzzle.kind].hasList && (origin === 'own' || origin === 'shared') && round === null,
    );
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
    <div className="card source-picker" data-wash="green">
      <Emoji src={fox} size={2} />
      <b>{several ? t`Add ready-made puzzles` : t`Or start from ready-made words`}</b>
      <select aria-label={label} value={chosen} onChange={({ target }) => setChosen(target.value)}>
        <option value="">{label}</option>
        {games.length > 0 && (
          <optgroup label={t`Your puzzles`}>
            {games.map(({ id, puzzle }) => (
              <option key={id} value={`game ${id}`} translate="no">
                {isolate(titleOf(puzzle))}
              </option>
            ))}
          </optgroup>
        )}
        {categories.error && <option disabled>{t`The themes could not be downloaded`}</option>}
        {categories.output?.map(({ id, name, themes: some }) => (
          <optgroup key={id} label={name} translate="no">
            {several && (
              <option value={`category ${id}`}>
                {t`${name}: all ${plural(some.length, { one: '# theme', other: '# themes' })}`}
              </option>
            )}
            {some.map((theme) => (
              <option key={theme.id} value={`theme ${theme.id}`}>
                {theme.title}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <Button look="inked" off={chosen === ''} onClick={() => void take().catch(actions.complain)}>
        {several ? t`Add` : t`Use it`}
      </Button>
    </div>
  );
}

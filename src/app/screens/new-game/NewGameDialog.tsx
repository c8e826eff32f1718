import '../open/start.css';
import { useState } from 'react';
import { SPRINT_SECONDS } from '../../../core/game/round.ts';
import type { BoardChoice } from '../../../core/game/settings.ts';
import { DICE, DICE_NAMES, type DiceName } from '../../../core/puzzle/dice.ts';
import { DICTIONARY_RULES } from '../../../core/puzzle/rules.ts';
import { LANGUAGE_CHOICES } from '../../parts/choices.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { Segments, type Choices } from '../../parts/Segments.tsx';
import { Select } from '../../parts/Select.tsx';
import { SizeFields } from '../../parts/SizeFields.tsx';
import { useTask } from '../../parts/use-task.ts';
import { useActions, useGame } from '../../parts/use-store.ts';
import { diceName } from '../../messages/names.ts';

const DICE_CHOICES: Choices<DiceName | 'other'> = [
  ...DICE_NAMES.map((name) => [name, diceName(name)] as const),
  ['other', 'Another size'] as const,
];
const OTHER_SIZE = { height: 8, width: 8 };
const ROUND_CHOICES = [1, 2, 3, 4, 5, 10].map((minutes) => [minutes, `${minutes} min`] as const);

const QUALITIES = [
  ['rolled', 'As rolled'],
  ['rich', 'Rich'],
  ['packed', 'Packed'],
] as const;

const QUALITY_HELP = {
  rolled: 'Whatever the dice give.',
  rich: 'Rolled until there are a good many common words.',
  packed: 'Searched for a very high score. It takes a few seconds.',
};

const CLOCKS = [
  ['relaxed', 'Relaxed'],
  ['timed', 'Timed'],
  ['sprint', 'Sprint'],
] as const;

const MIN_CHOICES = [3, 4, 5, 6].map((letters) => [letters, `${letters} letters`] as const);

const usualMin = (dice: BoardChoice['dice']) =>
  (typeof dice === 'string' ? DICE[dice] : DICTIONARY_RULES).min;

const usualMinutes = (dice: BoardChoice['dice']) => (typeof dice === 'string' ? DICE[dice].minutes : 5);

function BoardFields({
  board,
  change,
}: {
  board: BoardChoice;
  change: (part: Partial<BoardChoice>) => void;
}) {
  const { dice, language, quality, min, clock } = board;
  const pace = typeof clock === 'number' ? 'timed' : (clock ?? 'relaxed');
  return (
    <>
      <div className="pair">
        <Select
          label="Dice"
          value={typeof dice === 'string' ? dice : 'other'}
          choices={DICE_CHOICES}
          onChange={(name: DiceName | 'other') => {
            const chosen = name === 'other' ? OTHER_SIZE : name;
            change({ dice: chosen, clock: pace === 'timed' ? usualMinutes(chosen) : clock });
          }}
        />
        <Select
          label="Language"
          value={language}
          choices={LANGUAGE_CHOICES}
          onChange={(code) => change({ language: code })}
        />
      </div>
      {typeof dice !== 'string' && <SizeFields size={dice} onChange={(size) => change({ dice: size })} />}
      <div className="field">
        <Segments
          label="Letters"
          value={quality}
          choices={QUALITIES}
          onChange={(chosen) => change({ quality: chosen })}
        />
        <p className="soft">{QUALITY_HELP[quality]}</p>
      </div>
      <div className="field">
        <Segments
          label="Clock"
          value={pace}
          choices={CLOCKS}
          onChange={(chosen) =>
            change({ clock: { relaxed: null, timed: usualMinutes(dice), sprint: 'sprint' as const }[chosen] })
          }
        />
        {pace === 'sprint' && (
          <p className="soft">{SPRINT_SECONDS} seconds to start, and each word buys more.</p>
        )}
      </div>
      <div className="pair">
        <Select
          label="Shortest word"
          value={min ?? usualMin(dice)}
          choices={MIN_CHOICES}
          onChange={(letters) => change({ min: letters === usualMin(dice) ? null : letters })}
        />
        {typeof clock === 'number' && (
          <Select
            label="Round"
            value={clock}
            choices={ROUND_CHOICES}
            onChange={(minutes) => change({ clock: minutes })}
          />
        )}
      </div>
    </>
  );
}

export default function NewGameDialog() {
  const { roll, changeSettings } = useActions();
  const [board, setBoard] = useState(useGame((state) => state.player.settings.board));
  const rolling = useTask();
  return (
    <Dialog title="New game">
      <form
        className="stack roll-form"
        onSubmit={(event) => {
          event.preventDefault();
          changeSettings({ board });
          rolling.start((options) => roll(board, options));
        }}
      >
        <BoardFields board={board} change={(part) => setBoard({ ...board, ...part })} />
        <JobProgress label="Finding a board" job={rolling} />
        <button type="submit" className="button primary" data-autofocus>
          Roll
        </button>
      </form>
    </Dialog>
  );
}

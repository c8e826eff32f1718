import { useState } from 'react';
import { DICE, DICE_NAMES, type DiceName } from '../../../core/puzzle/dice.ts';
import type { Language } from '../../../core/puzzle/languages.ts';
import { LANGUAGE_CHOICES } from '../../parts/choices.ts';
import { Select } from '../../parts/Select.tsx';
import { useGame } from '../../parts/use-store.ts';
import { diceName } from '../../messages/names.ts';

export interface Options {
  readonly dice: DiceName;
  readonly language: Language;
  readonly seconds: number;
}

const DICE_CHOICES = DICE_NAMES.map((name) => [name, diceName(name)] as const);
const TIME_CHOICES = [1, 2, 3, 4, 5, 10].map((minutes) => [minutes * 60, `${minutes} min`] as const);

export const CANCEL_LABEL = 'Shared words score for nobody';

/** The usual game, in the language that the player last rolled. */
export function useBoardOptions(earlier?: Options | null) {
  const language = useGame((state) => state.player.settings.board.language);
  return useState<Options>(earlier ?? { dice: 'modern', language, seconds: DICE.modern.minutes * 60 });
}

export function BoardOptions({ value, onChange }: { value: Options; onChange: (value: Options) => void }) {
  const change = (part: Partial<Options>) => onChange({ ...value, ...part });
  return (
    <div className="board-options">
      <Select label="Dice" value={value.dice} choices={DICE_CHOICES} onChange={(dice) => change({ dice })} />
      <Select
        label="Round"
        value={value.seconds}
        choices={TIME_CHOICES}
        onChange={(seconds) => change({ seconds })}
      />
      <Select
        label="Language"
        value={value.language}
        choices={LANGUAGE_CHOICES}
        onChange={(language) => change({ language })}
      />
    </div>
  );
}

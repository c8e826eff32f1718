import { createElement } from 'react';
import { MAX_CLASS_SET } from '../../../make/generator/options.ts';
import { PAPERS, type ListStyle, type Paper } from '../../../make/print/options.ts';
import type { PrintOptions } from '../../../make/recipes/paperwork.ts';
import { Check, Stepper } from '../../parts/fields.tsx';
import { Segments } from '../../parts/Segments.tsx';
import { Select } from '../../parts/Select.tsx';
import { useActions } from '../../parts/use-store.ts';
import { say } from '../../messages/say.ts';
import { publicAddress } from './public-address.ts';

const LISTS = [
  ['words', 'Words'],
  ['clues', 'Clues'],
  ['scrambled', 'Scrambled words'],
  ['gaps', 'Words with gaps'],
  ['count', 'Only a count'],
] as const;

const CONTENTS = {
  sheet: [
    ['worksheet', 'Worksheet'],
    ['key', 'Answer key'],
    ['both', 'Both'],
  ],
  book: [
    ['worksheet', 'Puzzles'],
    ['key', 'Answers'],
    ['both', 'Both'],
  ],
} as const;

const PAPERS_OFFERED: Record<'sheet' | 'book', Paper[]> = {
  sheet: ['a4', 'letter'],
  book: ['a4', 'letter', '6x9', '8.5x11'],
};

interface Props {
  readonly options: PrintOptions;
  readonly change: (part: Partial<PrintOptions>) => void;
}

/** `list` is the style in force: null where each puzzle has its own, and undefined where there are no words to list. */
export function SheetFields({
  of,
  list,
  hasKey = true,
  options,
  change,
}: Props & { of: 'sheet' | 'book'; list?: ListStyle | null; hasKey?: boolean }) {
  const { changeSettings } = useActions();
  const check = (label: string, name: 'large' | 'smallLetters' | 'lines' | 'firstLetters' | 'qrCode') => (
    <Check label={label} value={options[name]} onChange={(on) => change({ [name]: on })} />
  );
  return (
    <>
      <div className={list === undefined ? undefined : 'pair'}>
        {list !== undefined && (
          <Select
            label="Show the list as"
            value={list}
            choices={of === 'book' ? [[null, 'Each its own'], ...LISTS] : LISTS}
            onChange={(chosen) => change({ list: chosen })}
          />
        )}
        {createElement(of === 'book' ? Select<Paper> : Segments<Paper>, {
          label: 'Paper',
          value: options.paper,
          choices: PAPERS_OFFERED[of].map((paper) => [paper, say(PAPERS[paper].name)] as const),
          onChange(paper) {
            change({ paper });
            if (paper === 'a4' || paper === 'letter') changeSettings({ paper });
          },
        })}
      </div>
      {hasKey && (
        <Segments
          label="Pages"
          value={options.pages}
          choices={CONTENTS[of]}
          onChange={(pages) => change({ pages })}
        />
      )}
      <div className="pair sheet-checks">
        {check('Large print', 'large')}
        {check('Small letters', 'smallLetters')}
        {check('Grid lines', 'lines')}
        {list !== undefined && check('Ring first letters', 'firstLetters')}
        {publicAddress() && check('QR code to play it', 'qrCode')}
      </div>
    </>
  );
}

export function SetFields({ hasLevels, options, change }: Props & { hasLevels: boolean }) {
  const { grids } = options;
  const isLevels = hasLevels && grids === 'levels';
  const classSize = grids === 'levels' ? (options.classSize ?? 1) : grids;
  return (
    <>
      {hasLevels && (
        <Check
          label="Three levels: easy, medium and hard"
          value={isLevels}
          onChange={(on) => change({ grids: on ? 'levels' : classSize, classSize })}
        />
      )}
      {!isLevels && (
        <div className="field">
          <Stepper
            label="Class set: different grids"
            value={grids === 'levels' ? 1 : grids}
            min={1}
            max={MAX_CLASS_SET}
            onChange={(count) => change({ grids: count })}
          />
          <p className="soft">Each pupil gets the same words in a numbered grid of their own.</p>
        </div>
      )}
    </>
  );
}

import { t } from '@lingui/core/macro';
import die from 'emoji:game-die';
import memo from 'emoji:memo';
import compass from 'emoji:compass';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { setTile } from '../../../core/game/edit.ts';
import { tileAt } from '../../../core/puzzle/grid.ts';
import { MAX_TILE_LETTERS, MAX_WORD_LETTERS } from '../../../core/puzzle/limits.ts';
import { distinctTargets, type Puzzle } from '../../../core/puzzle/puzzle.ts';
import type { Rules } from '../../../core/puzzle/rules.ts';
import { formatTile, parseTile } from '../../../core/puzzle/tile.ts';
import { selectPuzzle, selectRules } from '../../store/selectors.ts';
import { listLanguageChoices, pathChoices } from '../../parts/choices.ts';
import { Emoji } from '../../parts/Emoji.tsx';
import { Check, TextField } from '../../parts/fields.tsx';
import { Segments } from '../../parts/Segments.tsx';
import { Select } from '../../parts/Select.tsx';
import { SizeFields } from '../../parts/SizeFields.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';
import { Findings } from './Findings.tsx';
import { SecretWords } from './SecretWords.tsx';
import { TargetsField } from './TargetsField.tsx';
import { describePlace } from '../../messages/names.ts';

const LONGEST_OFFERED = 18;

/** The puzzle keeps its text trimmed, while the field keeps the space that has just been typed. */
function TrimmedField({ value, onChange, ...rest }: ComponentProps<typeof TextField>) {
  const [draft, setDraft] = useState(value);
  return (
    <TextField
      {...rest}
      value={draft.trim() === value ? draft : value}
      onChange={(text) => {
        setDraft(text);
        onChange(text.trim());
      }}
    />
  );
}

function LengthRange({
  rules: { min, max },
  onChange,
}: {
  rules: Rules;
  onChange: (rules: Partial<Rules>) => void;
}) {
  const longest = Math.min(MAX_WORD_LETTERS, Math.max(LONGEST_OFFERED, min, max ?? 0));
  const lengths = Array.from({ length: longest }, (_, i) => [i + 1, `${i + 1}`] as const);
  return (
    <div className="pair">
      <Select
        label={t`Shortest word`}
        value={min}
        choices={lengths}
        onChange={(least) => onChange({ min: least, max: max && Math.max(least, max) })}
      />
      <Select
        label={t`Longest word`}
        value={max}
        choices={[[null, t`No limit`], ...lengths]}
        onChange={(most) => onChange({ max: most, min: Math.min(min, most ?? min) })}
      />
    </div>
  );
}

function TileField() {
  const { edit } = useActions();
  const puzzle = useGame(selectPuzzle);
  const focus = useGame((state) => state.play.focus);
  return (
    <TextField
      label={t`Tile at ${{ place: describePlace(puzzle.grid, focus) }}`}
      help={t`A tile can hold several letters, like Th.`}
      maxLength={MAX_TILE_LETTERS}
      value={formatTile(tileAt(puzzle.grid, focus))}
      onChange={(text) => {
        const tile = parseTile(text, puzzle.language);
        if (tile !== null) edit({ ...puzzle, grid: setTile(puzzle.grid, focus, tile) }, `tile ${focus}`);
      }}
    />
  );
}

const Part = ({ picture, wash, children }: { picture: string; wash: string; children: ReactNode }) => (
  <div className="card" data-wash={wash}>
    <Emoji src={picture} size={2} />
    <div className="stack">{children}</div>
  </div>
);

export function PuzzleForm() {
  const { edit, resize } = useActions();
  const puzzle = useGame(selectPuzzle);
  const largest = useGame((state) => state.play.editing.offcuts ?? state.play.game.puzzle.grid);
  const { listed } = useGame(selectRules);
  const { rules } = puzzle;
  const change = (part: Partial<Puzzle>, field?: string) => edit({ ...puzzle, ...part }, field);
  const changeRules = (part: Partial<Rules>) => change({ rules: { ...rules, ...part } });

  return (
    <div className="stack puzzle-form">
      <Part picture={die} wash="blue">
        <TrimmedField
          label={t`Title`}
          maxLength={200}
          value={puzzle.title}
          onChange={(title) => change({ title }, 'title')}
        />
        <SizeFields
          size={puzzle.grid}
          largest={largest}
          onChange={({ height, width }) => resize(height, width)}
        />
      </Part>
      <Part picture={compass} wash="green">
        <div className="paths-row">
          <Segments
            label={t`Paths`}
            value={rules.paths}
            choices={pathChoices()}
            onChange={(paths) => changeRules({ paths })}
          />
          {rules.paths === 'crooked' && (
            <Check
              label={t`Revisit OK`}
              value={rules.revisit}
              onChange={(revisit) => changeRules({ revisit })}
            />
          )}
        </div>
        {!listed && <LengthRange rules={rules} onChange={changeRules} />}
      </Part>
      <Part picture={memo} wash="violet">
        <SecretWords>
          <TargetsField />
          <Findings />
        </SecretWords>
      </Part>
      <TrimmedField
        label={t`Description`}
        rows={2}
        maxLength={5000}
        value={puzzle.description}
        onChange={(description) => change({ description }, 'description')}
      />
      <details>
        <summary>{t`More options`}</summary>
        <div className="stack">
          <div className="pair">
            <Select
              label={t`Language`}
              value={puzzle.language}
              choices={listLanguageChoices()}
              onChange={(language) =>
                change({ language, targets: distinctTargets(puzzle.targets, language) })
              }
            />
            <Select
              label={t`Scoring`}
              value={puzzle.scoring}
              choices={[
                ['standard', t`4×4 dice`],
                ['big', t`5×5 dice`],
                ['super', t`6×6 dice`],
                ['dash', t`Dash`],
              ]}
              onChange={(scoring) => change({ scoring })}
            />
          </div>
          {listed ? (
            <TrimmedField
              label={t`Hidden message`}
              help={t`What the leftover cells spell. Make the grid again to put it in.`}
              maxLength={500}
              value={puzzle.message}
              onChange={(message) => change({ message }, 'message')}
            />
          ) : (
            <Check
              label={t`Allow proper names`}
              value={puzzle.names}
              onChange={(names) => change({ names })}
            />
          )}
          <TileField />
        </div>
      </details>
    </div>
  );
}

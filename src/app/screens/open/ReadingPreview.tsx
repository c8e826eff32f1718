import { useMemo, type ReactNode } from 'react';
import type { LineRole, Roles } from '../../../read/text/ledger.ts';
import type { Reading } from '../../../read/text/read-puzzle.ts';
import { titleOf } from '../../../core/game/game.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { hasTargets, type Puzzle } from '../../../core/puzzle/puzzle.ts';
import type { Rules } from '../../../core/puzzle/rules.ts';
import { Thumbnail } from '../../parts/board/Thumbnail.tsx';
import { PATH_CHOICES } from '../../parts/choices.ts';
import { Check } from '../../parts/fields.tsx';
import { LongList } from '../../parts/LongList.tsx';
import { Segments } from '../../parts/Segments.tsx';
import { Select } from '../../parts/Select.tsx';
import { useJob } from '../../parts/use-job.ts';
import { describeMissing } from '../../parts/reading/not-in-grid.ts';

const TYPING_PAUSE_MS = 200;

const ROLES = [
  ['grid', 'Grid row'],
  ['words', 'Words'],
  ['clue', 'Clue'],
  ['title', 'Title'],
  ['ignored', 'Left out'],
] as const;

interface Props {
  readonly puzzle: Puzzle;
  readonly qu: boolean;
  readonly onQu: (qu: boolean) => void;
  readonly onRules: (rules: Partial<Rules>) => void;
  /** The words to find. */
  readonly children: ReactNode;
}

export function NotInGrid({ puzzle }: { puzzle: Puzzle }) {
  const input = useMemo(() => (hasTargets(puzzle) ? { puzzle, ownList: null } : null), [puzzle]);
  const text = describeMissing(puzzle, useJob('solve', input, TYPING_PAUSE_MS).latest?.missing);
  return text && <p className="callout">{text}</p>;
}

export function ReadingPreview({ puzzle, qu, onQu, onRules, children }: Props) {
  const { grid, rules } = puzzle;
  return (
    <div className="stack">
      <h3>
        {titleOf(puzzle)}{' '}
        <span className="soft">{`${plural(grid.height, 'row')}, ${plural(grid.width, 'column')}`}</span>
      </h3>
      <div className="reading-grid">
        <Thumbnail puzzle={puzzle} label="The grid as it was read" />
      </div>
      {children}
      <div className="row">
        <Segments
          label="Paths"
          hideLabel
          value={rules.paths}
          choices={PATH_CHOICES}
          onChange={(paths) => onRules({ paths })}
        />
        {rules.paths === 'crooked' && (
          <Check label="Revisit OK" value={rules.revisit} onChange={(revisit) => onRules({ revisit })} />
        )}
        {(qu || grid.tiles.includes('Q')) && <Check label="Q means Qu" value={qu} onChange={onQu} />}
      </div>
    </div>
  );
}

interface RolesProps {
  readonly lines: Reading['lines'];
  readonly roles: Roles;
  readonly onChange: (line: number, role: LineRole) => void;
}

export function LineRoles({ lines, roles, onChange }: RolesProps) {
  if (lines.length === 0) return null;
  return (
    <details>
      <summary>How each line was read</summary>
      <div className="line-roles" style={{ '--lines': lines.length }}>
        <LongList rows={lines}>
          {({ number, text, role }) => (
            <div key={number} className="line-role" data-role={roles[number] ?? role}>
              <span className="soft">{number}</span>
              <span className="letters-box">{text.slice(0, 200)}</span>
              <Select
                label={`Line ${number}`}
                hideLabel
                value={roles[number] ?? role}
                choices={ROLES}
                onChange={(chosen) => onChange(number, chosen)}
              />
            </div>
          )}
        </LongList>
      </div>
    </details>
  );
}

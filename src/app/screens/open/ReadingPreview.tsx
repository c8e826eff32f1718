import { plural, t } from '@lingui/core/macro';
import { loneQs } from '../../../core/game/lone-q.ts';
import { isPuzzleFile } from '../../../core/puzzle/file/puzzle-file.ts';
import type { Puzzle } from '../../../core/puzzle/puzzle.ts';
import type { LineRole, Roles } from '../../../read/text/ledger.ts';
import type { Reading } from '../../../read/text/read-puzzle.ts';
import { titleOf } from '../../messages/names.ts';
import { Thumbnail } from '../../parts/board/Thumbnail.tsx';
import { pathChoices } from '../../parts/choices.ts';
import { Check, TextField } from '../../parts/fields.tsx';
import { LongList } from '../../parts/LongList.tsx';
import { Problems } from '../../parts/Problems.tsx';
import { NearMatches, usePlacing } from '../../parts/reading/NearMatches.tsx';
import { describeMissing } from '../../parts/reading/not-in-grid.ts';
import { WordsRead } from '../../parts/reading/WordsRead.tsx';
import { Segments } from '../../parts/Segments.tsx';
import { Select } from '../../parts/Select.tsx';
import type { OpenDraft } from '../../shelf/making-kinds.ts';
import type { DraftReading } from './use-reading.ts';

interface Props extends DraftReading {
  readonly reading: Reading;
  readonly puzzle: Puzzle;
  readonly draft: OpenDraft;
  readonly onChange: (part: Partial<OpenDraft>) => void;
  readonly onPlay: () => void;
}

/** The puzzle as it was read, with the means to correct it. */
export function ReadingPreview({
  reading,
  puzzle,
  draft,
  onChange,
  onPlay,
  lacksList,
  asksForWord,
  extraProblems,
}: Props) {
  const { grid, rules } = puzzle;
  const { height, width } = grid;
  const { corrections } = draft;
  const correct = (part: Partial<typeof corrections>) =>
    onChange({ corrections: { ...corrections, ...part } });
  const changeRules = (part: OpenDraft['rules']) => onChange({ rules: { ...draft.rules, ...part } });
  const missing = describeMissing(puzzle, usePlacing(puzzle).latest?.missing);

  const extraWords = (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        onPlay();
      }}
    >
      {lacksList && (
        <TextField
          label={
            asksForWord
              ? t`This looks like a word search. Which word are you stuck on?`
              : t`Words to find, if any`
          }
          help={!asksForWord && t`With none, every dictionary word counts.`}
          placeholder={t`A word, or several with commas`}
          spellCheck={false}
          value={draft.extraWords}
          onChange={(typed) => onChange({ extraWords: typed })}
        />
      )}
      <Problems
        problems={[...(lacksList ? extraProblems : []), ...(missing ? [{ message: missing }] : [])]}
      />
      {asksForWord && (
        <p>
          <button type="button" className="link" onClick={() => changeRules({ paths: 'crooked' })}>
            {t`Not a word search? Let words bend`}
          </button>
        </p>
      )}
    </form>
  );

  return (
    <div className="card stack reading-preview">
      <div>
        <h2>
          <bdi>{titleOf(puzzle)}</bdi>
        </h2>
        <p className="soft">
          {t`${plural(height, { one: '# row', other: '# rows' })}, ${plural(width, { one: '# column', other: '# columns' })}`}
        </p>
      </div>
      {asksForWord && extraWords}
      <Thumbnail puzzle={puzzle} label={t`The grid as it was read`} />
      {!corrections.qu && loneQs(puzzle).length > 0 && (
        <div className="callout with-action">
          <p>{t`Dice show Qu, and not Q alone.`}</p>
          <button
            type="button"
            className="button small"
            onClick={() => correct({ qu: true })}
          >{t`Make it Qu`}</button>
        </div>
      )}
      <NearMatches
        puzzle={puzzle}
        onMend={({ tiles }) => onChange({ mended: { from: reading.puzzle.grid.tiles.join(), tiles } })}
      />
      <WordsRead
        account={reading}
        targets={reading.puzzle.targets}
        choices={corrections}
        onChoose={correct}
        fixed={isPuzzleFile(draft.text)}
      />
      {!asksForWord && extraWords}
      <div className="row">
        <Segments
          label={t`Paths`}
          hideLabel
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
        {(corrections.qu || grid.tiles.includes('Q')) && (
          <Check label={t`Q means Qu`} value={corrections.qu} onChange={(qu) => correct({ qu })} />
        )}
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
  const choices = [
    ['grid', t`Grid row`],
    ['words', t`Words`],
    ['clue', t`Clue`],
    ['title', t`Title`],
    ['ignored', t`Left out`],
  ] as const;
  return (
    <details>
      <summary>{t`How each line was read`}</summary>
      <div className="line-roles" style={{ '--lines': lines.length }}>
        <LongList rows={lines}>
          {({ number, text, role }) => (
            <div key={number} className="line-role" data-role={roles[number] ?? role}>
              <span className="soft">{number}</span>
              <bdi className="letters-box">{text.slice(0, 200)}</bdi>
              <Select
                label={t`Line ${number}`}
                hideLabel
                value={roles[number] ?? role}
                choices={choices}
                onChange={(chosen) => onChange(number, chosen)}
              />
            </div>
          )}
        </LongList>
      </div>
    </details>
  );
}

import { plural, t } from '@lingui/core/macro';
import { nameOfList, type Account, type Choices } from '../../../read/text/ledger.ts';
import { Check } from '../fields.tsx';
import { Select } from '../Select.tsx';
import { isolate } from '../../messages/names.ts';
import { say } from '../../messages/say.ts';

interface Props {
  readonly account: Account;
  readonly choices: Choices;
  readonly onChoose: (part: Choices) => void;
}

/** Lets a teacher choose among a file's lists, and among a table's columns. */
export function ListChoices({ account: { lists, table }, choices: { skippedLists = [] }, onChoose }: Props) {
  const columns =
    table?.names.flatMap((name, at) =>
      name === null ? [] : [[at, t`${{ number: at + 1 }}: ${{ name: isolate(name.slice(0, 30)) }}`] as const],
    ) ?? [];
  const count = lists.length;
  const hasAll = lists.every(({ name }) => !skippedLists.includes(name));
  const toggle = (name: string, on: boolean) =>
    onChoose({ skippedLists: on ? skippedLists.filter((other) => other !== name) : [...skippedLists, name] });
  return (
    <>
      {table && (
        <div className="pair">
          <Select<number | 'all'>
            label={t`Column of words`}
            value={table.columns.words}
            choices={[...columns, ['all', t`Every column`]]}
            onChange={(words) => {
              const { words: before, clues } = table.columns;
              // Choosing the clues' column swaps the two.
              const swapped = clues === words && before !== 'all' ? before : clues;
              onChoose({ columns: { words, clues: words === 'all' ? null : swapped } });
            }}
          />
          {table.columns.words !== 'all' && (
            <Select<number | null>
              label={t`Column of clues`}
              value={table.columns.clues}
              choices={[[null, t`No clues`], ...columns.filter(([at]) => at !== table.columns.words)]}
              onChange={(clues) => onChoose({ columns: { ...table.columns, clues } })}
            />
          )}
        </div>
      )}
      {lists.length > 0 && (
        <div role="group" aria-label={t`Lists to use`}>
          <div className="row spread">
            <span className="field-label">
              {plural(count, { one: 'This has # list. Use it?', other: 'This has # lists. Which to use?' })}
            </span>
            <button
              type="button"
              className="link"
              onClick={() => onChoose({ skippedLists: hasAll ? lists.map(({ name }) => name) : [] })}
            >
              {hasAll ? t`Choose none` : t`Choose all`}
            </button>
          </div>
          <div className="read-lists">
            {lists.map(({ name, words }) => (
              <Check
                key={name}
                label={t`${{ name: isolate(say(nameOfList(name))) }} (${words})`}
                value={!skippedLists.includes(name)}
                onChange={(on) => toggle(name, on)}
              />
            ))}
          </div>
        </div>
      )}
    </>
  );
}

import { useState } from 'react';
import type { Choices } from '../../../read/text/ledger.ts';
import type { ListReading } from '../../../read/text/read-targets.ts';
import { messageOf } from '../../../core/puzzle/input-error.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import { distinctClues, withoutAnswers } from '../../../make/recipes/clues.ts';
import { listOf, type Recipe } from '../../../make/recipes/recipe.ts';
import { readTextFile } from '../../store/files.ts';
import { TextField } from '../../parts/fields.tsx';
import { JobProgress } from '../../parts/JobProgress.tsx';
import { useTask } from '../../parts/use-task.ts';
import { ListFileButton } from '../picture/ListFileButton.tsx';
import { pasteTables, shownText } from '../../parts/reading/text.ts';
import { WordsRead } from '../../parts/reading/WordsRead.tsx';
import { useActions } from '../../parts/use-store.ts';

type Written = Pick<Recipe, 'list' | 'reading'>;

interface Props {
  readonly recipe: Recipe;
  readonly list: ListReading;
  readonly onChoose: (part: Choices) => void;
  readonly onList: (text: string) => void;
  readonly onClues: (written: Written & Pick<Recipe, 'title'>, hasClues: boolean) => void;
}

const HELP = {
  search: 'One a line, or with commas between. For a clue, write word = clue.',
  mosaic: 'The first is the key word, which reaches across the grid. Choose one that sums up the rest.',
};

export function WordsField({ recipe, list, onList, onClues, onChoose }: Props) {
  const { run, setAlert } = useActions();
  const lookingUp = useTask();
  const [filled, setFilled] = useState<{
    before: Written;
    after: string;
    count: number;
    lacking: string[];
  } | null>(null);
  const unclued = list.targets.filter(({ clue }) => !clue).map(({ text }) => text);
  const isFilled = filled?.after === recipe.list;

  const fillClues = () =>
    lookingUp.start(async (options) => {
      const answers = list.targets.map(({ text }) => text);
      const suggested = await run('suggestClues', unclued, options);
      const clues = distinctClues(
        suggested.map((clue) => withoutAnswers(clue, answers)),
        list.targets.map(({ clue }) => clue),
      );
      const targets = list.targets.map((target) => ({
        ...target,
        clue: target.clue || (clues[unclued.indexOf(target.text)] ?? ''),
      }));
      const lacking = unclued.filter((_, i) => !clues[i]);
      const count = unclued.length - lacking.length;
      const before = { list: recipe.list, reading: recipe.reading };
      const after = count > 0 ? listOf(targets, recipe.language) : before;
      setFilled({ before, after: after.list, count, lacking });
      if (count > 0) onClues({ ...after, title: recipe.title || list.title }, true);
    });

  /** Clues that arrived late would undo the typing. */
  function retype(text: string): void {
    lookingUp.cancel();
    onList(text);
  }

  return (
    <>
      <TextField
        label="Your words"
        rows={5}
        autofocus
        placeholder={'otter\nbadger\nred squirrel'}
        help={HELP[recipe.kind]}
        value={recipe.list}
        onChange={retype}
        onPaste={pasteTables(retype)}
      />
      <div className="row list-tools">
        <ListFileButton
          label="List from a file"
          onFile={(file) =>
            void readTextFile(file).then(
              (text) => retype(shownText(text)),
              (error: unknown) => setAlert(messageOf(error)),
            )
          }
        />
        {recipe.language === 'en' && unclued.length > 0 && !isFilled && (
          <button type="button" className="button" onClick={fillClues}>
            Fill in clues
          </button>
        )}
      </div>
      <JobProgress label="Looking the words up" job={lookingUp} />
      {isFilled && (
        <div className="callout with-action">
          <p>
            {filled.count > 0 &&
              `${plural(filled.count, 'clue')} came from the dictionary. Check that each has the meaning you want. `}
            {filled.lacking.length > 0 && `It had none to suit: ${filled.lacking.join(', ')}.`}
          </p>
          {filled.count > 0 && (
            <button
              type="button"
              className="button small"
              onClick={() => onClues({ ...filled.before, title: recipe.title }, false)}
            >
              Take them out
            </button>
          )}
        </div>
      )}
      <WordsRead account={list} targets={list.targets} choices={recipe.reading ?? {}} onChoose={onChoose} />
    </>
  );
}

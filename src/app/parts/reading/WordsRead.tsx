import './reading.css';
import { plural, t } from '@lingui/core/macro';
import { X } from 'lucide-react';
import { useRef, useState } from 'react';
import { needsWarning, type Account, type Choices, type LeftOut } from '../../../read/text/ledger.ts';
import type { Target } from '../../../core/puzzle/puzzle.ts';
import { fold } from '../../../core/puzzle/spelling.ts';
import { Problems } from '../Problems.tsx';
import { ListChoices } from './ListChoices.tsx';
import { ignoreSecondTap } from '../second-tap.ts';
import { isolate } from '../../messages/names.ts';
import { say } from '../../messages/say.ts';
import { note } from '../../../core/puzzle/note.ts';

const FIRST_WORDS = 40;
const FIRST_LEFT_OUT = 6;
const MORE = 100;

interface Props {
  readonly account: Account;
  readonly targets: readonly Target[];
  readonly choices: Choices;
  readonly onChoose: (part: Choices) => void;
  /** For a text that names its own words, so that none can have been misread. */
  readonly fixed?: boolean;
}

function useFirst<T>(all: readonly T[], first: number) {
  const [count, setCount] = useState(first);
  const rest = all.length - count;
  const more = rest > 0 && (
    <li>
      <button type="button" className="link" onClick={() => setCount(count + MORE)}>
        {plural(rest, { one: 'Show more (#)', other: 'Show more (#)' })}
      </button>
    </li>
  );
  return [all.slice(0, count), more] as const;
}

/** The choice that brings the text back, or null if nothing could make it a word. */
function takingBack({ line, text, why }: LeftOut, { roles, thrownOut = [] }: Choices): Choices | null {
  // A repeat of a word is left out with it, though it may be written another way.
  const thrown = thrownOut.includes(text)
    ? text
    : thrownOut.find((word) => fold(word.split('\t')[0] ?? '', 'en') === fold(text, 'en'));
  if (why === 'chosen' && thrown) return { thrownOut: thrownOut.filter((word) => word !== thrown) };
  const canBeWords = why !== 'notWord' && why !== 'twin' && /\p{L}/u.test(text);
  return line && canBeWords && roles?.[line] !== 'words' ? { roles: { ...roles, [line]: 'words' } } : null;
}

function LeftOutList({
  leftOut,
  choices,
  onChoose,
}: { leftOut: LeftOut[] } & Pick<Props, 'choices' | 'onChoose'>) {
  const [shown, more] = useFirst(leftOut, FIRST_LEFT_OUT);
  return (
    <ul className="left-out">
      {shown.map((one, index) => {
        const [back, text] = [takingBack(one, choices), one.text.trim().slice(0, 200)];
        return (
          <li key={index}>
            <span>
              <q translate="no">
                <bdi>{text}</bdi>
              </q>{' '}
              <span className="soft">{say(note('why-left-out', one.why))}</span>
            </span>
            {back && (
              <button
                type="button"
                className="button small"
                aria-label={t`Take back ${{ text: isolate(text) }}`}
                onClick={() => onChoose(back)}
              >
                {t`Take back`}
              </button>
            )}
          </li>
        );
      })}
      {more}
    </ul>
  );
}

/** What was taken for words and what was left out, so that a misreading is seen, and put right with a tap. */
export function WordsRead({ account, targets, choices, onChoose, fixed }: Props) {
  const [words, more] = useFirst(targets, FIRST_WORDS);
  const section = useRef<HTMLElement>(null);
  const count = targets.length;
  const clues = targets.filter(({ clue }) => clue).length;
  const isNotable = (one: LeftOut) =>
    needsWarning(one) ||
    one.why === 'chosen' ||
    (one.why === 'title' && account.doubts.some(({ line }) => line === one.line));
  const [notable, plain] = [
    account.leftOut.filter(isNotable),
    account.leftOut.filter((one) => !isNotable(one)),
  ];

  // The button that was pressed is about to go, and the focus must not go with it.
  function moveWord(part: Choices): void {
    section.current?.focus({ preventScroll: true });
    ignoreSecondTap();
    onChoose(part);
  }

  return (
    <section ref={section} tabIndex={-1} className="stack words-read" aria-label={t`How the text was read`}>
      <Problems problems={account.doubts} />
      <ListChoices account={account} choices={choices} onChoose={onChoose} />
      {targets.length > 0 && (
        <div>
          <p className="field-label" aria-live="polite">
            {clues > 0
              ? t`${plural(count, { one: '# word', other: '# words' })} to find, with ${plural(clues, { one: '# clue', other: '# clues' })}`
              : plural(count, { one: '# word to find', other: '# words to find' })}
          </p>
          <ul className="row read-words">
            {words.map(({ text, clue, hidden }) => (
              <li key={text}>
                {fixed ? (
                  <span>{hidden ? t`(hidden)` : <bdi>{text}</bdi>}</span>
                ) : (
                  <button
                    type="button"
                    aria-label={t`Leave out ${{ text: isolate(text) }}`}
                    title={clue || undefined}
                    translate="no"
                    onClick={() =>
                      moveWord({
                        thrownOut: [...(choices.thrownOut ?? []), account.repeats.get(text) ?? text],
                      })
                    }
                  >
                    <bdi>{text}</bdi> <X size={14} />
                  </button>
                )}
              </li>
            ))}
            {more}
          </ul>
        </div>
      )}
      {notable.length > 0 && (
        <div className="callout">
          <p className="field-label" aria-live="polite">{t`Left out: ${{ count: notable.length }}`}</p>
          <LeftOutList leftOut={notable} choices={choices} onChoose={moveWord} />
        </div>
      )}
      {plain.length > 0 && (
        <details>
          <summary>{t`Headings and the like, left out: ${{ count: plain.length }}`}</summary>
          <LeftOutList leftOut={plain} choices={choices} onChoose={moveWord} />
        </details>
      )}
    </section>
  );
}

import './reading.css';
import { X } from 'lucide-react';
import { useRef, useState } from 'react';
import { needsWarning, type Account, type Choices, type LeftOut } from '../../../read/text/ledger.ts';
import { plural } from '../../../core/puzzle/plural.ts';
import type { Target } from '../../../core/puzzle/puzzle.ts';
import { fold } from '../../../core/puzzle/spelling.ts';
import { Problems } from '../Problems.tsx';
import { ListChoices } from './ListChoices.tsx';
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
  const more = all.length > count && (
    <li>
      <button type="button" className="link" onClick={() => setCount(count + MORE)}>
        {`Show more (${(all.length - count).toLocaleString('en')})`}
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
    : thrownOut.find((word) => fold(word, 'en') === fold(text, 'en'));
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
              <q>{text}</q> <span className="soft">{say(note('why-left-out', one.why))}</span>
            </span>
            {back && (
              <button
                type="button"
                className="button small"
                aria-label={`Take back ${text}`}
                onClick={() => onChoose(back)}
              >
                Take back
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
    onChoose(part);
  }

  return (
    <section ref={section} tabIndex={-1} className="stack words-read" aria-label="How the text was read">
      <Problems problems={account.doubts} />
      <ListChoices account={account} choices={choices} onChoose={onChoose} />
      {targets.length > 0 && (
        <div>
          <p className="field-label" aria-live="polite">
            {`${plural(targets.length, 'word')} to find${clues > 0 ? `, with ${plural(clues, 'clue')}` : ''}`}
          </p>
          <ul className="row read-words">
            {words.map(({ text, clue, hidden }) => (
              <li key={text}>
                {fixed ? (
                  <span>{hidden ? '(hidden)' : text}</span>
                ) : (
                  <button
                    type="button"
                    aria-label={`Leave out ${text}`}
                    title={clue || undefined}
                    // The second tap of a double tap would land on the next word.
                    onClick={({ detail }) =>
                      detail < 2 && moveWord({ thrownOut: [...(choices.thrownOut ?? []), text] })
                    }
                  >
                    {text} <X size={14} />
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
          <p
            className="field-label"
            aria-live="polite"
          >{`Left out: ${notable.length.toLocaleString('en')}`}</p>
          <LeftOutList leftOut={notable} choices={choices} onChoose={moveWord} />
        </div>
      )}
      {plain.length > 0 && (
        <details>
          <summary>{`Headings and the like, left out: ${plain.length.toLocaleString('en')}`}</summary>
          <LeftOutList leftOut={plain} choices={choices} onChoose={moveWord} />
        </details>
      )}
    </section>
  );
}

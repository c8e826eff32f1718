import './about.css';
import { useState } from 'react';
import { RANKS } from '../../../core/game/standing.ts';
import { scoreLength } from '../../../core/puzzle/scoring.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';

const PLAY_KEYS = [
  ['Letters', 'Trace a word. With a list on show, start from its first cell.'],
  ['Arrows', 'Move about the board'],
  ['Space', 'Add the cell, or take it back'],
  ['Enter', 'Submit'],
  ['Backspace', 'Take back a letter'],
  ['Escape', 'Clear the word'],
  ['] and [', 'Turn the board'],
  ['Ctrl or ⌘ Z', 'Undo. With Shift, redo.'],
  ['Ctrl or ⌘ V', 'Open a copied puzzle'],
  ['Ctrl or ⌘ S, P', 'Save, print'],
  ['?', 'This help'],
];

const CHANGE_KEYS = [
  ['Letters', 'Type over the cell, and move on'],
  ['#', 'Block the cell'],
  ['Space, Enter', 'Go to the next cell, or the next row'],
  ['Delete', 'Empty the cell. Backspace also takes back a letter just typed.'],
  ['Ctrl or ⌘ V', 'Paste rows from the cell on'],
];

const LENGTHS = [3, 4, 5, 6, 7, 8, 9];
const NOTICE_FILES = [
  'game-and-font-licences.txt',
  'sheet-font-licences.txt',
  'words/NOTICES.txt',
  'reader/NOTICES.txt',
  'licences.txt',
];

function Keys({ title, keys }: { title: string; keys: string[][] }) {
  return (
    <>
      <h3>{title}</h3>
      <dl className="keys">
        {keys.map(([key, meaning]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Credits() {
  const { fetchText } = useActions();
  const [text, setText] = useState('Loading…');
  const load = () =>
    Promise.all(
      NOTICE_FILES.map((file) => fetchText(file).catch(() => `${file} could not be downloaded.`)),
    ).then((texts) => setText(texts.join('\n\n')));
  return (
    <details onToggle={({ currentTarget }) => void (currentTarget.open && load())}>
      <summary>Credits and licences</summary>
      <pre className="credits">{text}</pre>
    </details>
  );
}

export default function HelpDialog() {
  const scoring = useGame((state) => state.play.game.puzzle.scoring);
  return (
    <Dialog title="How to play" wide>
      <div className="dialog-columns">
        <div className="stack">
          <h3>Finding words</h3>
          <p>
            <strong>Crooked paths</strong> step from a letter to any that touches it, diagonals too. A cell is
            used once in a word, unless the puzzle says Revisit OK. <strong>Straight paths</strong> keep to
            one line: pick the first letter and then the last.
          </p>
          <p>
            Drag across a word and let go, or pick its letters and press Submit. To take letters back, pick
            one again, or pick it in the word above the board.
          </p>
          <h3>The goal</h3>
          <p>
            With a word list, find every word on it. Without one, find the common words; rarer words are a
            bonus, and never count against you.
          </p>
          <p className="soft">
            Ranks:{' '}
            {RANKS.map(([name, share]) => (share > 0 ? `${name} ${Math.round(share * 100)}%` : name)).join(
              ', ',
            )}
            .
          </p>
          <table className="points">
            <tbody>
              <tr>
                <th scope="row">Letters</th>
                {LENGTHS.map((letters) => (
                  <td key={letters}>{letters === 9 ? '9+' : letters}</td>
                ))}
              </tr>
              <tr>
                <th scope="row">Points</th>
                {LENGTHS.map((letters) => (
                  <td key={letters}>
                    {letters === 9 && scoring === 'super' ? '2 each' : scoreLength(letters, scoring)}
                  </td>
                ))}
              </tr>
            </tbody>
          </table>
          <p>
            Qu counts as two letters. <strong>Hint</strong> tells a little more each time.{' '}
            <strong>Solve</strong> lists every word; choose one to see its path and its meaning.
          </p>
        </div>
        <div className="stack">
          <h3>Today and streaks</h3>
          <p>
            Each day brings a board, a word search and a mosaic, the same for everyone. The board hides one
            long word, and grows from Monday to Sunday. Find a word in any of the three on its own day to keep
            your <strong>streak</strong>; miss a day and it starts again.
          </p>
          <p>
            A tile fades when no common word still needs it. Higher ranks earn counts on the tiles and first
            letters in the list, which never count as help. Hint and Solve do.
          </p>
          <h3>Mosaics</h3>
          <p>
            Words that fit the clue fill the board, each letter used once. The key word sums them up, and
            touches two opposite sides. Every three words of four letters or more that are not in the theme
            earn a hint.
          </p>
          <h3>Rounds</h3>
          <p>
            New game offers a <strong>timed</strong> round, or a <strong>sprint</strong>, where each word buys
            more seconds. Pause covers the board. Your best is kept for each kind of round, and apart for
            those played with help.
          </p>
          <h3>Together</h3>
          <p>
            <strong>Challenge a friend</strong> with a link to the round that you played, take on{' '}
            <strong>the computer</strong>, or time and score a game <strong>at the table</strong>. A word that
            two players find scores for neither.
          </p>
          <Keys title="Keys in Play" keys={PLAY_KEYS} />
          <Keys title="Keys in Change" keys={CHANGE_KEYS} />
        </div>
      </div>
      <Credits />
    </Dialog>
  );
}

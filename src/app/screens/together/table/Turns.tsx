import { useRef } from 'react';
import { plural } from '../../../../core/puzzle/plural.ts';
import { passTurn, readList, withList, type Table } from '../../../../together/table.ts';
import { Dialog } from '../../../parts/Dialog.tsx';
import { Headline } from '../Headline.tsx';
import { useTogether } from '../use-together.ts';
import { Standings } from './Standings.tsx';

/** One list at a time, with no verdicts, so that nobody learns anything from another's. */
export function ListEntry({ table }: { table: Table }) {
  const { update } = useTogether().tables;
  const { names, turn, lists } = table;
  const text = lists[turn]?.text ?? '';
  const box = useRef<HTMLTextAreaElement>(null);

  function go(step: (table: Table) => Table): void {
    update(step);
    box.current?.focus();
  }

  const footer = (
    <>
      {turn > 0 && (
        <button type="button" className="button" onClick={() => go((held) => ({ ...held, turn: turn - 1 }))}>
          Back
        </button>
      )}
      <button
        type="button"
        className="button primary go"
        // A double tap must not skip a player.
        onClick={({ detail }) => detail < 2 && go(passTurn)}
      >
        {turn + 1 < names.length ? 'Next player' : 'Show the scores'}
      </button>
    </>
  );
  return (
    <Dialog title={`${names[turn]}’s words`} footer={footer}>
      <div className="field hides-all">
        <textarea
          ref={box}
          aria-label={`${names[turn]}’s words`}
          placeholder="Type or paste them, with spaces, commas or new lines between."
          rows={5}
          value={text}
          spellCheck={false}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="off"
          data-autofocus
          onChange={({ target: { value } }) => update((held) => withList(held, turn, { text: value }))}
        />
        <p className="soft row spread">
          <span>{plural(readList(text, table.language).length, 'word')}</span>
          <span>
            Player {turn + 1} of {names.length}
          </span>
        </p>
      </div>
    </Dialog>
  );
}

export function HandOver({ table, onNewGame }: { table: Table; onNewGame: () => void }) {
  const { tables } = useTogether();
  const { names, turn, past } = table;
  const footer = (
    <>
      <button type="button" className="button quiet" onClick={onNewGame}>
        Start over
      </button>
      <button type="button" className="button primary go" onClick={() => tables.takeTurn(table)}>
        Start
      </button>
    </>
  );
  return (
    <Dialog title={`Round ${past.length + 1}`} footer={footer}>
      <div className="stack hides-all">
        <Headline title={`Pass to ${names[turn]}`}>
          <p>Everyone gets the same board, so no peeking.</p>
        </Headline>
        <Standings table={table} />
      </div>
    </Dialog>
  );
}

import { plural, t } from '@lingui/core/macro';
import { useEffect, useRef } from 'react';
import { passTurn, withList, wordsWritten, type Table } from '../../../../together/table.ts';
import { isolate } from '../../../messages/names.ts';
import { nameAt } from '../../../messages/players.ts';
import { ignoreSecondTap } from '../../../parts/second-tap.ts';
import { useGameStore } from '../../../parts/use-store.ts';
import { takeTurn } from '../../../store/table.ts';
import { faceAt } from '../faces.ts';
import { Headline } from '../standings.tsx';
import { useChangeTable } from '../use-together.ts';
import { TableFrame, Totals } from './TableFrame.tsx';

/** One list at a time, with no verdicts, so that nobody learns anything from another's. */
export function ListEntry({ table }: { table: Table }) {
  const change = useChangeTable(table);
  const { names, turn, lists, language } = table;
  const text = lists[turn]?.text ?? '';
  const title = t`${{ name: isolate(nameAt(table, turn)) }}’s words`;
  const count = wordsWritten(text, language).length;
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus(), [turn]);

  function go(step: (table: Table) => Table): void {
    // A double tap must not skip a player.
    ignoreSecondTap();
    change(step);
  }

  const footer = (
    <>
      {turn > 0 && (
        <button
          type="button"
          className="button large"
          onClick={() => go((held) => ({ ...held, turn: turn - 1 }))}
        >
          {t`Previous player`}
        </button>
      )}
      <button type="button" className="button primary large go" onClick={() => go(passTurn)}>
        {turn + 1 < names.length ? t`Next player` : t`Show the scores`}
      </button>
    </>
  );
  return (
    <TableFrame table={table} footer={footer}>
      <Headline picture={faceAt(turn)} title={title} />
      <div className="field">
        <textarea
          ref={box}
          aria-label={title}
          placeholder={t`Type or paste them, with spaces, commas or new lines between.`}
          rows={6}
          value={text}
          spellCheck={false}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="off"
          onChange={({ target: { value } }) => change((held) => withList(held, turn, { text: value }))}
        />
        <p className="soft row spread">
          <span>{plural(count, { one: '# word', other: '# words' })}</span>
          <span>{t`Player ${{ number: turn + 1 }} of ${{ players: names.length }}`}</span>
        </p>
      </div>
    </TableFrame>
  );
}

export function HandOver({ table }: { table: Table }) {
  const { core } = useGameStore();
  const name = isolate(nameAt(table, table.turn));
  const start = (
    <button
      type="button"
      className="button primary large go"
      onClick={() => void takeTurn(core, table)}
    >{t`Start`}</button>
  );
  return (
    <TableFrame table={table} footer={start}>
      <Headline picture={faceAt(table.turn)} title={t`Pass to ${name}`}>
        <p>{t`Everyone gets the same board, so no peeking.`}</p>
      </Headline>
      <Totals table={table} />
    </TableFrame>
  );
}

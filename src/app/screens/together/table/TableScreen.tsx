import './table.css';
import { useLayoutEffect, useState } from 'react';
import { useGameStore } from '../../../parts/use-store.ts';
import { useTable, useTogether } from '../use-together.ts';
import { BoardEntry } from './BoardEntry.tsx';
import { TableScores } from './TableScores.tsx';
import { TableSetup } from './TableSetup.tsx';
import { TableTimer } from './TableTimer.tsx';
import { HandOver, ListEntry } from './Turns.tsx';

export function TableDialog() {
  const table = useTable();
  /** The game that is to be replaced. It stays until the new one has begun. */
  const [ending, setEnding] = useState<string | null>(null);
  const { tables } = useTogether();
  const { state } = useGameStore();
  useLayoutEffect(() => {
    const gameBehind = state.getState().play.game.id;
    tables.show();
    return () => tables.leave(gameBehind);
  }, [tables, state]);

  if (table === null || table.id === ending)
    return <TableSetup earlier={table} onBack={() => setEnding(null)} />;

  const { stage, puzzle, way, turn } = table;
  const onNewGame = () => setEnding(table.id);
  if (stage === 'ready' || stage === 'timing') return <TableTimer table={table} onNewGame={onNewGame} />;
  if (puzzle === null) return <BoardEntry table={table} />;
  if (stage === 'scores') return <TableScores table={table} puzzle={puzzle} onNewGame={onNewGame} />;
  return way === 'pass' ? (
    <HandOver key={turn} table={table} onNewGame={onNewGame} />
  ) : (
    <ListEntry table={table} />
  );
}

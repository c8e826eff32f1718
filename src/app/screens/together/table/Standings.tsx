import { totalsOf, type Table } from '../../../../together/table.ts';

/** Everyone's total, on the way to the target. `latest` is the round that is being scored. */
export function Standings({ table, latest }: { table: Table; latest?: readonly number[] }) {
  const { names, target } = table;
  const rows = totalsOf(table, latest)
    .map((total, seat) => ({ total, seat }))
    .sort((a, b) => b.total - a.total);
  return (
    <div className="field">
      <p className="soft">First to {target}</p>
      <ol className="standings" aria-label="Totals">
        {rows.map(({ total, seat }) => (
          <li key={seat}>
            <bdi>{names[seat]}</bdi>
            <progress value={total} max={target} aria-hidden />
            <span className="soft">{latest && `+${latest[seat]}`}</span>
            <b>{total}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

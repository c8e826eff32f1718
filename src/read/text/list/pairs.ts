import { shareOf } from '../clean.ts';
import { caseOf } from '../evidence.ts';
import { undress, type Item } from './items.ts';

const isForeign = (cell: string) => /[^\p{sc=Latn}\P{L}]/u.test(cell);
const isAccented = (cell: string) => /[^a-z\P{L}]/iu.test(cell);
const isLower = (cell: string) => caseOf(cell) === 'lower';

/** Words of one list are written alike. Those of two languages may differ in script, case or accents. */
export function areUnlike(some: readonly string[], others: readonly string[], least = 0.6): boolean {
  const gapIn = (trait: (cell: string) => boolean) => Math.abs(shareOf(some, trait) - shareOf(others, trait));
  const isPlain = !some.some(isAccented) || !others.some(isAccented);
  return gapIn(isForeign) > least || gapIn(isLower) > least || (isPlain && gapIn(isAccented) > least / 2);
}

const areAkin = ({ text, fields: [first = '', second = ''] }: Item) =>
  /→|->/.test(text) || second.includes(first) || undress(first)[0] === undress(second)[0];

const isInOrder = (cells: readonly string[]) =>
  cells.length > 5 && cells.every((cell, at) => (cells[at - 1] ?? '').toLowerCase() <= cell.toLowerCase());

/** How likely it is that columns with no header are words and their translations, and not all words. */
export type Pairing = 'sure' | 'likely' | 'possible' | 'unlikely';

export function pairingOf(items: readonly Item[], columns: readonly (readonly string[])[]): Pairing {
  const [first = [], ...others] = columns;
  const { mark, delimiter } = items[0] ?? {};
  const differ = others.some((column) => areUnlike(first, column));
  if (!differ && (isInOrder(columns.flat()) || isInOrder(items.flatMap(({ fields }) => fields))))
    return 'unlikely';
  // A few cells copied from a sheet are more often a word bank.
  if (!differ && !mark && delimiter === '\t' && items.length <= columns.length) return 'unlikely';
  if (others.length > 1) {
    if (differ && items.length > 2) return 'likely';
    return others.length === 2 && delimiter !== ', ' && (items.length > 2 || differ || delimiter === ';')
      ? 'possible'
      : 'unlikely';
  }
  const isSigned = mark === ':' || delimiter === ';';
  if (differ) return isSigned || items.length > 2 ? 'sure' : 'likely';
  if (shareOf(items, areAkin) >= 0.6) return isSigned ? 'likely' : 'possible';
  if (isSigned) return 'sure';
  return delimiter === ', ' && items.length < 3 ? 'possible' : 'likely';
}

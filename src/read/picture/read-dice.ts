import { DICE, type DiceSet } from '../../core/puzzle/dice.ts';
import { BLOCKED } from '../../core/puzzle/tile.ts';
import { bestOf, mean, range, shareOf, sum } from './geometry.ts';
import { turnedGlyph, type Glyph } from './glyphs.ts';
import { chancesFor, likeliest, readGlyphs, type Chances } from './letters.ts';
import type { SeenLattice } from './lattice.ts';
import { letterLikeness, likenesses } from './outlines.ts';
import { EMPTY_CELL, tileFor, type CellReading } from './read-cells.ts';
import type { Recognise } from './recogniser.ts';

/** A capital's width over its height in the plain, bold type of dice. It tells N from a Z on its side. */
const PROPORTIONS: Record<string, number> = { I: 0.22, J: 0.62, E: 0.74, F: 0.7, L: 0.7, M: 1.02, W: 1.3 };
const ROUND_AND_WIDE = 'ACGOQV';
const UNDERLINED = 'MNWZ';

/** The recogniser names an E on its side M with full confidence, so the outline is weighed too. */
function fitOf(letter: string, glyph: Glyph, likeness: number): number {
  const expected = PROPORTIONS[letter] ?? (ROUND_AND_WIDE.includes(letter) ? 0.92 : 0.82);
  const stretch = Math.log(glyph.width / glyph.height / expected) / (letter === 'I' ? 0.6 : 0.17);
  const underline = glyph.marks.includes(2) && UNDERLINED.includes(letter) ? 5 : 1;
  return (underline * Math.exp(10 * (likeness - 0.8))) / (1 + stretch ** 2 / 2);
}

const capitalsLike = (glyph: Glyph) => [...likenesses(glyph)].filter(([letter]) => letter < 'a');

/** Whether the letters each lie their own way up, as dice do and print does not. */
export function lieEveryWay(glyphs: readonly Glyph[]): boolean {
  const dice = glyphs.map((glyph) => range(4).map((turns) => [...likenesses(turnedGlyph(glyph, turns))]));
  const among = (all: [string, number][], letters: RegExp) =>
    Math.max(...all.map(([letter, value]) => (letters.test(letter) ? value : 0)));
  const isAskew = (turns: number, letters: RegExp) => (ways: [string, number][][]) =>
    among(ways.flat(), /[A-Z]/) > Math.max(0.65, among(ways[turns]!, letters) + 0.13);
  // Upright small letters look like capitals that lie every way.
  return [/[A-Z]/, /[a-zCILOSVWXZ]/].every((letters) =>
    range(4).every((turns) => shareOf(dice, isAskew(turns, letters)) > 0.1),
  );
}

/** A tray is square. This drops the outer lines that are its rim or its shadow, unless they look like letters. */
export function squared(lattice: SeenLattice, glyphs: readonly (Glyph | undefined)[]): SeenLattice | null {
  const { rows, columns, places } = lattice;
  const side = Math.min(rows, columns);
  const windows = range(Math.abs(rows - columns) + 1).map((first) =>
    range(places.length).filter((cell) => {
      const line = rows > columns ? Math.floor(cell / columns) : cell % columns;
      return line >= first && line < first + side;
    }),
  );
  const likeness = glyphs.map((glyph) => (glyph && !glyph.marred ? letterLikeness([glyph]) : 0));
  const cells = bestOf(windows, (own) => sum(own.map((cell) => likeness[cell]!)))!;
  const likenessOf = (isKept: boolean) => mean(likeness.filter((_, cell) => cells.includes(cell) === isKept));
  if (likenessOf(false) > 0.8 * likenessOf(true)) return null;
  return { ...lattice, rows: side, columns: side, places: cells.map((cell) => places[cell]!) };
}

/** Gives each row its own column at the least total cost: the Hungarian method. */
function cheapestAssignment(costs: readonly (readonly number[])[]): number[] {
  const count = costs.length;
  const [rowPrices, columnPrices] = [range(count).fill(0), range(count + 1).fill(0)];
  const owners = range(count + 1).fill(-1);
  for (const newRow of range(count)) {
    owners[count] = newRow;
    const [slack, cameFrom] = [range(count).fill(Infinity), range(count)];
    const visited = new Set<number>();
    let column = count;
    while (owners[column]! >= 0) {
      visited.add(column);
      const row = owners[column]!;
      const open = range(count).filter((other) => !visited.has(other));
      for (const other of open) {
        const cost = costs[row]![other]! - rowPrices[row]! - columnPrices[other]!;
        if (cost < slack[other]!) [slack[other], cameFrom[other]] = [cost, column];
      }
      column = bestOf(open, (other) => -slack[other]!)!;
      const change = slack[column]!;
      for (const other of visited) {
        rowPrices[owners[other]!]! += change;
        columnPrices[other]! -= change;
      }
      for (const other of open) slack[other]! -= change;
    }
    for (; column !== count; column = cameFrom[column]!) owners[column] = owners[cameFrom[column]!]!;
  }
  return range(count).map((row) => owners.indexOf(row));
}

const surprise = (chances: Chances, letter: string): number => -Math.log((chances.get(letter) ?? 0) + 0.002);

/** The likeliest letters that the set can show all at once, and how much less likely they are than any letters. */
function asRollOf({ dice }: DiceSet, cells: readonly Chances[]) {
  const faces = cells.map((chances) =>
    dice.map((die) => bestOf(die, (face) => -surprise(chances, face[0]!))![0]!),
  );
  const chosen = cheapestAssignment(
    faces.map((row, cell) => row.map((face) => surprise(cells[cell]!, face))),
  );
  const letters = chosen.map((die, cell) => faces[cell]![die]!);
  const costs = cells.map(
    (chances, cell) => surprise(chances, letters[cell]!) - surprise(chances, likeliest(chances).letter),
  );
  return { letters, cost: sum(costs) };
}

/** Beyond this, the dice are of a set that is not known, such as another language's. */
const MOST_COST = 2.5;

/** Reads each letter all four ways up. */
export async function readDice(
  glyphs: readonly (Glyph | undefined)[],
  recognise: Recognise,
): Promise<CellReading[]> {
  const present = glyphs.filter((glyph) => glyph !== undefined);
  const views = range(4).flatMap((turns) => present.map((glyph) => turnedGlyph(glyph, turns)));
  const steps = await readGlyphs(views, recognise);
  const opinions = views.map((glyph, index) => {
    const seen = steps[index]!;
    // Dice bear capitals, and the recogniser takes an upturned P for a d.
    const capitals = seen.filter(({ character }) => !/[abdeghnqr3-9]/.test(character));
    const chances = chancesFor(glyph, capitals, false);
    const fits = capitalsLike(glyph).map(
      ([letter, likeness]) =>
        [letter, ((chances.get(letter) ?? 0) + 0.01) * fitOf(letter, glyph, likeness)] as const,
    );
    return { glyph, seen, fits: new Map(fits) };
  });
  const dice = present.map((_, die) => range(4).map((turns) => opinions[turns * present.length + die]!));

  const chances = glyphs.map((glyph): Chances => {
    const best = new Map<string, number>();
    for (const { fits } of glyph ? dice[present.indexOf(glyph)]! : []) {
      for (const [letter, fit] of fits) best.set(letter, Math.max(fit, best.get(letter) ?? 0));
    }
    const total = sum([...best.values()]) + 0.01;
    return new Map([...best].map(([letter, fit]) => [letter, fit / total]));
  });
  const sets = Object.values(DICE).filter((set) => set.dice.length === glyphs.length);
  const roll = bestOf(
    sets.map((set) => asRollOf(set, chances)),
    ({ cost }) => -cost,
  );

  const readings: CellReading[] = [];
  for (const [cell, glyph] of glyphs.entries()) {
    const own = chances[cell]!;
    const letter =
      roll && roll.cost < MOST_COST && own.has(roll.letters[cell]!)
        ? roll.letters[cell]!
        : likeliest(own).letter;
    const upright = glyph && bestOf(dice[present.indexOf(glyph)]!, ({ fits }) => fits.get(letter) ?? 0);
    if (!upright) {
      readings.push(EMPTY_CELL);
      continue;
    }
    const tile = letter === 'Q' ? 'QU' : await tileFor(letter, upright.glyph, recognise);
    readings.push({
      tile: tile || BLOCKED,
      chances: own,
      seen: upright.seen,
      sure: (own.get(letter) ?? 0) > 0.8,
    });
  }
  return readings;
}

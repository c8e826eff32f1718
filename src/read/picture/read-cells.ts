import { BLOCKED, type Tile } from '../../core/puzzle/tile.ts';
import { bestOf, mean, median, range } from './geometry.ts';
import { turnedGlyph, type Glyph, type GlyphCutter } from './glyphs.ts';
import { areSmall, chanceOf, chancesFor, lettersOf, likeliest, readGlyphs, type Chances } from './letters.ts';
import { difference, groupsOf, meanGlyph, shapeOf } from './look-alikes.ts';
import { likenesses } from './outlines.ts';
import type { Recognise, Step } from './recogniser.ts';

export interface CellReading {
  readonly tile: Tile;
  readonly chances: Chances;
  readonly sure: boolean;
  /** The player typed it, so no listed word may change it. */
  readonly mended?: boolean;
  /** A mark such as a pen stroke touches it, which explains a poor reading. */
  readonly marred?: boolean;
  /** The recogniser's own opinion, which may be a digit or a character of another script. */
  readonly seen: Step;
}

export const SURE = 0.9;
export const EMPTY_CELL: CellReading = { tile: BLOCKED, chances: new Map(), sure: false, seen: [] };

/** The tiles of two letters that word games have. */
const PAIRS = ['QU', 'AN', 'ER', 'HE', 'IN', 'TH'];

/** Each cell's cleanest glyph, or nothing where there is only paper. */
export function firstGlyphs(cut: GlyphCutter, count: number): (Glyph | undefined)[] {
  const glyphs = range(count).map((cell) => cut(cell).next().value);
  const usual = median(glyphs.flatMap((glyph) => glyph?.contrast ?? []).filter((contrast) => contrast > 12));
  return glyphs.map((glyph) => (glyph && glyph.contrast > Math.max(10, usual / 6) ? glyph : undefined));
}

/** How many quarter turns clockwise set the glyphs upright. */
export async function findTurns(glyphs: readonly Glyph[], recognise: Recognise): Promise<number> {
  const clean = glyphs.filter(({ marred }) => !marred).slice(0, 80);
  const uprightness = (turns: number) => {
    const all = clean.map((glyph) => [...likenesses(turnedGlyph(glyph, turns))]);
    const among = (letters: RegExp) =>
      mean(all.map((own) => Math.max(...own.map(([letter, value]) => (letters.test(letter) ? value : 0)))));
    return Math.max(among(/[A-Z]/), among(/[a-zCIOSVWXZ]/));
  };
  // Most pictures are the right way up, and a grid of X and O reads well any way.
  const ways = range(4).map((turns) => ({ turns, score: uprightness(turns) + (turns === 0 ? 0.02 : 0) }));
  const close = ways.filter(({ score }) => ways.every((other) => other.score < score + 0.04));
  for (const way of close.length > 1 ? close : []) {
    const some = clean.slice(0, 24).map((glyph) => turnedGlyph(glyph, way.turns));
    const steps = await readGlyphs(some, recognise);
    way.score += 0.15 * mean(steps.map((step) => likeliest(lettersOf(step, 'I')).chance));
  }
  return bestOf(close, ({ score }) => score)!.turns;
}

/** The tile that a letter makes with its tilde, or with the letter beside it. */
export async function tileFor(letter: string, glyph: Glyph, recognise: Recognise): Promise<Tile> {
  if (letter === 'N' && glyph.marks.includes(0)) return 'Ñ';
  const { companion } = glyph;
  if (!companion || companion.side % 2 === 0) return letter;
  const isFirst = companion.side === 1;
  if (!PAIRS.some((pair) => pair[isFirst ? 0 : 1] === letter)) return letter;
  const steps = await readGlyphs(isFirst ? [glyph, companion.glyph] : [companion.glyph, glyph], recognise);
  const pair = steps.map((step) => likeliest(lettersOf(step, 'I')).letter).join('');
  // In a tight grid the next cell's capital is as near as this.
  const isSmall = steps.some((step) => chanceOf(step, /[unreh]/) > 0.3) || pair === 'QU';
  return PAIRS.includes(pair) && isSmall ? pair : letter;
}

/** A second look is slow, and cannot rescue a reading with more unsure cells than this. */
const MOST_SECOND_LOOKS = 24;
const SIMILAR = 0.38;

/** Reads upright print. `roomy` says that a cell has room for two letters. */
export async function readCells(
  glyphs: readonly (Glyph | undefined)[],
  cut: GlyphCutter,
  roomy: boolean,
  recognise: Recognise,
): Promise<CellReading[]> {
  const cells = glyphs.flatMap((glyph, cell) => (glyph ? { cell, glyph, shape: shapeOf(glyph) } : []));
  const groups = groupsOf(cells.map(({ shape }) => shape)).map((group) => group.map((at) => cells[at]!));
  const steps = await readGlyphs(
    groups.map((group) => meanGlyph(group.map(({ glyph }) => glyph))),
    recognise,
  );
  const small = areSmall(steps);
  const usualHeight = median(cells.map(({ glyph }) => glyph.height));
  const isTall = ({ height, marred }: Glyph, by: number) => !small && !marred && height > by * usualHeight;
  function opinionOf(glyph: Glyph, step: Step): Chances {
    const chances = chancesFor(glyph, step, small);
    // A round capital that hangs below the line is a Q, whose long tail can pass for the foot of a 2.
    const round = chanceOf(step, /[OoQ029]/);
    return isTall(glyph, 1.17) && round > 0.5 && (chances.get('Q') ?? 0) < 0.5
      ? new Map([['Q', 0.85 * round]])
      : chances;
  }
  const read = groups.flatMap((group, index) =>
    group.map((own) => ({ ...own, seen: steps[index]!, chances: opinionOf(own.glyph, steps[index]!) })),
  );
  const certainty = ({ glyph, chances }: { glyph: Glyph; chances: Chances }) =>
    likeliest(chances).chance * (glyph.marred ? 0.8 : 1);
  const [sure, unsure] = [
    read.filter((own) => certainty(own) >= SURE),
    read.filter((own) => certainty(own) < SURE),
  ];

  const looks = unsure
    .toSorted((a, b) => certainty(a) - certainty(b))
    .slice(0, MOST_SECOND_LOOKS)
    .flatMap((own) => [...cut(own.cell)].slice(0, own.glyph.marred ? 3 : 2).map((glyph) => ({ own, glyph })));
  // A sure letter after each pair makes the strip look like a word, which the recogniser reads better.
  const strip = looks.flatMap(({ glyph }, index) =>
    index % 2 && sure.length > 0 ? [glyph, sure[(index * 37) % sure.length]!.glyph] : [glyph],
  );
  const again = await readGlyphs(strip, recognise);
  for (const own of unsure) {
    const opinions = looks.flatMap(({ own: other, glyph }) =>
      other === own ? { glyph, chances: opinionOf(glyph, again[strip.indexOf(glyph)]!) } : [],
    );
    // Only unsure cells take the vote of their look-alikes: a vote on every cell would turn Q into O.
    const twin = bestOf(sure, ({ shape }) => -difference(shape, own.shape, SIMILAR));
    const isTwin = twin && difference(twin.shape, own.shape, SIMILAR) < SIMILAR;
    own.chances = pooled(
      [own, ...opinions, ...(isTwin ? [twin, twin] : [])].map((opinion) => ({
        chances: opinion.chances,
        weight: certainty(opinion) ** 2 + 0.01,
      })),
    );
  }

  const readings = glyphs.map(() => EMPTY_CELL);
  for (const { cell, glyph, chances, seen } of read) {
    const { letter, chance } = likeliest(chances);
    // A tilde that has run into its N shows only in the height.
    const hasTilde = letter === 'N' && isTall(glyph, 1.2);
    const alone = roomy ? glyph : { ...glyph, companion: undefined };
    const tile = hasTilde ? 'Ñ' : await tileFor(letter, alone, recognise);
    readings[cell] = {
      tile: tile || BLOCKED,
      chances,
      seen,
      marred: glyph.marred,
      sure: chance >= SURE && !hasTilde && !glyph.marred,
    };
  }
  return readings;
}

function pooled(opinions: readonly { chances: Chances; weight: number }[]): Chances {
  const total = opinions.reduce((all, { weight }) => all + weight, 0);
  const result = new Map<string, number>();
  for (const { chances, weight } of opinions) {
    for (const [letter, chance] of chances) {
      result.set(letter, (result.get(letter) ?? 0) + (chance * weight) / total);
    }
  }
  return result;
}

import { bestOf, sum } from './geometry.ts';
import type { Glyph } from './glyphs.ts';
import type { Plane } from './plane.ts';
import { LINE_HEIGHT, STEP_WIDTH, type Recognise, type Step } from './recogniser.ts';

/** The chance of each of A to Z. They fall short of 1 by the chance that it is no Latin letter. */
export type Chances = ReadonlyMap<string, number>;

/** Digits and signs that share a letter's shape. An upright stroke, which is I or l, is kept apart as `|`. */
const SAME_SHAPE: Record<string, string> = {
  ...{ 0: 'O', '○': 'O', Ο: 'O', '。': 'O', 2: 'Z', 5: 'S', 8: 'B', '×': 'X', '√': 'V' },
  ...{
    l: '|',
    1: '|',
    '|': '|',
    丨: '|',
    '!': '|',
    ']': '|',
    '[': '|',
    '│': '|',
    '∣': '|',
    工: 'I',
    丁: 'T',
  },
};

function letterOf(character: string): string | undefined {
  const plain = character.normalize('NFKD').replace(/\p{M}/gu, '');
  return SAME_SHAPE[plain] ?? (/^[a-z]$/i.test(plain) ? plain.toUpperCase() : undefined);
}

export const chanceOf = (step: Step, pattern: RegExp): number =>
  sum(step.filter(({ character }) => pattern.test(character)).map(({ chance }) => chance));

/** `stroke` is the letter that an upright stroke stands for. */
export function lettersOf(step: Step, stroke: string): Map<string, number> {
  const chances = new Map<string, number>();
  for (const { character, chance } of step) {
    const letter = letterOf(character)?.replace('|', stroke);
    if (letter) chances.set(letter, (chances.get(letter) ?? 0) + chance);
  }
  return chances;
}

export function likeliest(chances: Chances): { letter: string; chance: number } {
  const [letter, chance] = bestOf(chances, ([, chance]) => chance) ?? ['', 0];
  return { letter, chance };
}

/** Whether most of the letters whose shape shows their case are small ones. */
export const areSmall = (steps: readonly Step[]): boolean =>
  sum(steps.map((step) => chanceOf(step, /[abdeghnqrt]/) - chanceOf(step, /[ABDEGHNQRT]/))) > 0;

/** A capital L has its weight on the left, and an I in the middle, with serifs or without. */
function leansLeft({ ink, width }: Glyph): boolean {
  let [weight, moment] = [0, 0];
  ink.data.forEach((value, at) => {
    weight += value;
    moment += value * ((at % ink.width) + 0.5 - ink.width / 2);
  });
  return width > 9 && moment / weight < -0.08 * width;
}

/** In a blurred picture the dot of an i joins its stem, and leaves only a paler neck. */
function hasNeck({ ink, height }: Glyph): boolean {
  const inkOfRow = (share: number) => {
    const row = Math.floor((ink.height - height) / 2 + share * height);
    return sum([...ink.data.subarray(row * ink.width, (row + 1) * ink.width)]);
  };
  return Math.min(...[0.18, 0.23, 0.28].map(inkOfRow)) < 0.7 * inkOfRow(0.6);
}

/** What the recogniser saw, with the glyph's own shape settling I against L. */
export function chancesFor(glyph: Glyph, step: Step, small: boolean): Chances {
  const isDotted = glyph.dotted || hasNeck(glyph);
  const stroke = (small ? !isDotted : leansLeft(glyph)) ? 'L' : 'I';
  const chances = lettersOf(step, stroke);
  // The recogniser often passes over a bare stroke, or makes a t of it.
  const isBare = glyph.width < (small ? 0.24 : 0.3) * glyph.height && glyph.height > 14 && !glyph.marred;
  return isBare && (chances.get('J') ?? 0) < 0.5 ? new Map([[stroke, 0.99]]) : chances;
}

/** Longer strips gain nothing, and a short one lets progress be reported. */
const GLYPHS_A_STRIP = 16;

/** Pastes the glyphs side by side as a word, which the recogniser reads far better than a lone letter. */
export async function readGlyphs(glyphs: readonly Glyph[], recognise: Recognise): Promise<Step[]> {
  const strips = Math.ceil(glyphs.length / GLYPHS_A_STRIP);
  const seen: Step[] = [];
  for (let strip = 0; strip < strips; strip++) {
    const own = glyphs.slice(seen.length, Math.round(((strip + 1) * glyphs.length) / strips));
    const spans = own.map(({ width }) => Math.max(2, Math.ceil((width + 3) / STEP_WIDTH)));
    const steps = await recognise(stripOf(own, spans));
    let start = 1;
    for (const span of spans) {
      seen.push(strongest(steps.slice(start, start + span)));
      start += span;
    }
  }
  return seen;
}

function stripOf(glyphs: readonly Glyph[], spans: readonly number[]): Plane {
  const width = (sum(spans) + 2) * STEP_WIDTH;
  const data = new Uint8Array(width * LINE_HEIGHT);
  let start = STEP_WIDTH;
  glyphs.forEach(({ ink }, index) => {
    const span = spans[index]! * STEP_WIDTH;
    const left = start + Math.floor((span - ink.width) / 2);
    ink.data.forEach((value, at) => {
      const x = left + (at % ink.width);
      if (x >= start && x < start + span) data[Math.floor(at / ink.width) * width + x] = value;
    });
    start += span;
  });
  return { width, height: LINE_HEIGHT, data };
}

/** A letter between two steps shares its chance with "nothing" in both. That must not count as doubt. */
export function strongest(steps: readonly Step[]): Step {
  const weight = (step: Step) => chanceOf(step, /\S/);
  const best = bestOf(steps, weight) ?? [];
  const gain = Math.min(1, 1.5 * sum(steps.map(weight))) / weight(best);
  return best
    .filter(({ character }) => character !== ' ')
    .map(({ character, chance }) => ({ character, chance: chance * gain }));
}

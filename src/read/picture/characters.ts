// Turns the recogniser's steps along a line into characters.
import { bestOf, sum } from './geometry.ts';
import { chanceOf, lettersOf, likeliest, strongest, type Chances } from './letters.ts';
import type { Step } from './recogniser.ts';

/** A letter with the chances of what else it may be, or a space or a sign with none. */
export interface Character {
  readonly text: string;
  readonly chances: Chances;
}

export const isLetter = ({ chances }: Character): boolean => chances.size > 0;

export const textOf = (characters: readonly Character[]): string =>
  characters
    .map(({ text }) => text)
    .join('')
    .replace(/^\P{L}+|\P{L}+$/gu, '')
    .replace(/\s+/g, ' ');

const SIGNS = /^[-'.,;:/&、，；·•()]$/;

/** Whether the letters are small ones. The first letter is ignored, and shapes common to both cases count for little. */
function areSmall(letters: readonly { step: Step; beginsWord: boolean }[]): boolean {
  const votes = letters.map(({ step, beginsWord }) => {
    const plain = chanceOf(step, /[abdefghimnqrt]/) - (beginsWord ? 0 : chanceOf(step, /[ABDEFGHLMNQRT]/));
    return plain + (beginsWord ? 0 : 0.3 * (chanceOf(step, /[a-z]/) - chanceOf(step, /[A-Z]/)));
  });
  return sum(votes) > 0;
}

/** The likeliest character at each step. A stroke is an l after a small letter, and an I among capitals. */
export function printedIn(steps: readonly Step[]): string {
  const seen = steps.map((step) =>
    chanceOf(step, /./) > 0.5 ? bestOf(step, ({ chance }) => chance)!.character : '',
  );
  return seen
    .filter((character, at) => character !== seen[at - 1])
    .join('')
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})I+|(?<=\p{Lu})I+(?=\p{Ll})/gu, (strokes) => 'l'.repeat(strokes.length))
    .replace(/(?<=\p{Lu}{2})l|l(?=\p{Lu}{2})/gu, 'I')
    .trim();
}

/** Each has its place `at` along the line, in steps. */
export function charactersOf(steps: readonly Step[]): (Character & { at: number })[] {
  // The recogniser repeats a character while it lasts, and puts "nothing" between two of the same.
  const runs: { name: string; steps: Step[]; first: number }[] = [];
  for (const [first, step] of steps.entries()) {
    const { letter, chance } = likeliest(lettersOf(step, '|'));
    const sign = step.find(
      ({ character, chance }) => chance > 0.4 && (SIGNS.test(character) || character === ' '),
    );
    const name =
      sign?.character.normalize('NFKC') ?? (chanceOf(step, /\S/) > 0.4 && chance > 0.15 ? letter : '');
    if (runs.at(-1)?.name === name) runs.at(-1)!.steps.push(step);
    else runs.push({ name, steps: [step], first });
  }
  const read = runs
    .filter(({ name }) => name !== '')
    .map(({ name, steps, first }, index, all) => ({
      name,
      at: first + steps.length / 2,
      step: strongest(steps),
      beginsWord: !/[A-Z|']/.test(all[index - 1]?.name ?? ''),
    }));
  const small = areSmall(read);
  return read.map(({ name, at, step, beginsWord }, index) => {
    if (!/[A-Z|]/.test(name)) return { text: name, at, chances: new Map() };
    if (chanceOf(step, /[2-9]/) > 0.5 && !/[A-Z]/.test(read[index - 1]?.name ?? '')) {
      return { text: ' ', at, chances: new Map() };
    }
    const chances = lettersOf(step, small ? 'L' : 'I');
    if (small && !beginsWord) {
      // No capital I stands inside a word of small letters.
      const misread = chanceOf(step, /I/);
      chances.set('L', (chances.get('L') ?? 0) + misread).set('I', (chances.get('I') ?? 0) - misread);
    }
    // In many types I and l are the same stroke: only the grid can tell.
    const stroke = chanceOf(step, /[lI1|]/);
    for (const letter of 'IL') chances.set(letter, Math.max(chances.get(letter) ?? 0, stroke * 0.3));
    const { letter } = likeliest(chances);
    const isCapital = !small || (beginsWord && chanceOf(step, /[A-Z]/) > 0.5);
    return { text: isCapital ? letter : letter.toLowerCase(), at, chances };
  });
}

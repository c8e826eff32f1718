// Scrambles a list's words, or leaves gaps in them, so that each still leads to itself alone.
import type { Language } from '../../core/puzzle/languages.ts';
import { createRandom, shuffle } from '../../core/puzzle/random.ts';
import { fold } from '../../core/puzzle/spelling.ts';

export const GAP = '__';
const SHARE_OF_GAPS = 0.4;
const TRIES = 30;

type Letters = readonly string[];
/** A word or phrase, as the letters of each of its parts. */
type Parts = readonly Letters[];

/** Wishes come in order of weight. One that no remaining choice meets is passed over. */
function bestOf<T>(choices: readonly T[], wishes: readonly ((choice: T) => boolean)[]): T {
  return wishes.reduce((left, wish) => {
    const meeting = left.filter(wish);
    return meeting.length > 0 ? meeting : left;
  }, choices)[0]!;
}

export function scrambled(words: readonly Parts[], avoid: readonly string[], language: Language): Parts[] {
  const spell = (letters: Letters) => fold(letters.join(''), language);
  const listed = new Set(words.flatMap((parts) => [spell(parts.flat()), ...parts.map(spell)]));
  const shown = new Set<string>();

  function scramble(letters: Letters): Letters {
    const word = spell(letters);
    const random = createRandom(word);
    const risks = avoid.filter((rude) => rude.length <= word.length && word.includes(rude.charAt(0)));
    const { order, spelled } = bestOf(
      Array.from({ length: TRIES }, () => shuffle(random, letters)).map((order) => ({
        order,
        spelled: spell(order),
      })),
      [
        ({ spelled }) => !risks.some((rude) => spelled.includes(rude)),
        ({ spelled }) => spelled !== word,
        ({ spelled }) => !listed.has(spelled),
        ({ spelled }) => !shown.has(spelled),
        ({ order }) => order[0] !== letters[0] && order.join() !== letters.toReversed().join(),
      ],
    );
    shown.add(spelled);
    return order;
  }
  return words.map((parts) => parts.map(scramble));
}

/** Sets of places to leave out: the usual share, then single places, then the first letter, and at worst none. */
function gapsToTry(letters: Letters): number[][] {
  const random = createRandom(letters.join(''));
  const places = letters.map((_, i) => i).slice(1);
  if (places.length === 0) return [[]];
  const usual = Math.round(letters.length * SHARE_OF_GAPS);
  const tries = Array.from({ length: TRIES }, () => shuffle(random, places).slice(0, usual));
  return [...tries, ...places.map((place) => [place]), [0], []];
}

export function withGaps(words: readonly Parts[], avoid: readonly string[], language: Language): Parts[] {
  const foldEach = (letters: Letters) => letters.map((letter) => fold(letter, language));
  const listed = words.flat().map(foldEach);
  const wordShownAs = new Map<string, string>();

  function leaveGaps(letters: Letters): Letters {
    const folded = foldEach(letters);
    const risks = avoid.filter((rude) => rude.length === letters.length);
    const rivals = listed.filter((other) => other.length === folded.length && other.join() !== folded.join());
    const blank = (some: Letters, gaps: readonly number[]) =>
      some.map((letter, i) => (gaps.includes(i) ? GAP : letter));
    const fits = (other: ArrayLike<string>, gaps: readonly number[]) =>
      folded.every((letter, i) => other[i] === letter || gaps.includes(i));
    const chosen = bestOf(gapsToTry(letters), [
      (gaps) => !risks.some((rude) => fits(rude, gaps)),
      (gaps) => [undefined, folded.join()].includes(wordShownAs.get(blank(folded, gaps).join())),
      (gaps) => gaps.length > 0,
      (gaps) => !rivals.some((other) => fits(other, gaps)),
      (gaps) => !gaps.some((place) => gaps.includes(place + 1)),
    ]);
    wordShownAs.set(blank(folded, chosen).join(), folded.join());
    return blank(letters, chosen);
  }
  return words.map((parts) => parts.map(leaveGaps));
}

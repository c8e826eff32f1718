import { dictionaryOfSorted, listWords } from '../../../core/dictionary/dictionary.ts';
import type { Lexicon } from '../../../core/dictionary/lexicon.ts';
import { BLOCKED, type Tile } from '../../../core/puzzle/tile.ts';
import type { Plan } from './plan.ts';
import { createSurvey } from './survey.ts';

export interface Verdict {
  /** How far the board is from the rules: 0 if it meets them all. */
  readonly faults: number;
  /** How enjoyable its goal is likely to be. */
  readonly charm: number;
}

/** Judges the tiles of one plan's board, in reading order. */
export type Judge = (tiles: readonly Tile[]) => Verdict;

/** A word's charm by its length. Left to chance, two words in three have four letters. */
const CHARM_BY_LENGTH = [0, 0, 0, 0, 1, 2.5, 3.25];
const CHARM_OF_LONGER = 3.5;
/** Without a reward for these, every board is RATE, TEAR and STARE. */
const FLAVOUR = /[BCFGHJKMPQVWXYZБГЖЗФХЦЧШЩЮЯ]/;
const CHARM_OF_FLAVOUR = 1;
/** Adding an ending to a word already found is a chore, not a find. */
const CHARM_OF_INFLECTION = 0;
const ENDING = /(?:S|IES|ED|IED|ING|IER|EST)$/;
/** Taken from the average charm: for a tile that serves only one word, and for a letter past its share. */
const LONELY_TILE = 0.12;
const SURPLUS_LETTER = 0.2;
const TILES_FOR_EACH_REPEAT = 6;

const MOST_PLURALS = 0.1;
/** A fault that one change can seldom mend counts for more than a word too many. */
const GRAVE = 3;

const NONE = -1;
/** Latin and Cyrillic capitals all come before this. */
const LETTER_CODES = 0x430;

interface Facts {
  readonly charm: number;
  readonly isBarred: boolean;
  /** The number of the word that this is with an S added, or NONE. */
  readonly singular: number;
}

/** No path on a board may spell a rude word or a `barred` one, other than its own long word. */
export function createJudges(lexicon: Lexicon, barred: readonly string[]): (plan: Plan) => Judge {
  const { language } = lexicon.dictionary;
  const isBarred = new Set(barred);
  const known = listWords(lexicon.dictionary).filter((word) => {
    const { common, rude } = lexicon.describe(word);
    if (rude) isBarred.add(word);
    return common || isBarred.has(word);
  });
  // Bonus words are five in six of the dictionary, and no rule is about them.
  const dictionary = dictionaryOfSorted(known, language);
  const numbers = new Map(known.map((word, number) => [word, number]));

  function isInflected(word: string): boolean {
    const stem = word.replace(ENDING, '');
    if (stem === word || stem.length < 3 || word.endsWith('SS')) return false;
    return [stem, `${stem}E`, `${stem}Y`, stem.replace(/E$|(.)\1$/, '$1')].some((base) => numbers.has(base));
  }

  const facts: Facts[] = Array.from({ length: known.length });
  function learn(word: string): Facts {
    const charm =
      (CHARM_BY_LENGTH[word.length] ?? CHARM_OF_LONGER) + (FLAVOUR.test(word) ? CHARM_OF_FLAVOUR : 0);
    return {
      charm: isInflected(word) ? CHARM_OF_INFLECTION : charm,
      isBarred: isBarred.has(word),
      singular: (word.endsWith('S') ? numbers.get(word.slice(0, -1)) : undefined) ?? NONE,
    };
  }

  return ({ shape, longWord, fewestWords, mostWords }) => {
    const survey = createSurvey(shape, dictionary);
    const cells = [...shape.tiles.keys()].filter((cell) => shape.tiles[cell] !== BLOCKED);
    const mostRepeats = Math.ceil(cells.length / TILES_FOR_EACH_REPEAT);
    const repeats = new Int32Array(LETTER_CODES);

    return (tiles) => {
      const { words, uses } = survey(tiles);
      let faults = words.has(numbers.get(longWord) ?? NONE) ? 0 : GRAVE;
      let charm = 0;
      let plurals = 0;
      for (const number of words) {
        const word = known[number]!;
        const fact = (facts[number] ??= learn(word));
        if (word !== longWord && (fact.isBarred || word.length >= longWord.length)) faults += GRAVE;
        if (words.has(fact.singular)) plurals++;
        charm += fact.charm;
      }
      faults += Math.max(0, fewestWords - words.size, words.size - mostWords);
      faults += Math.max(0, plurals - Math.floor(MOST_PLURALS * words.size));
      charm /= Math.max(words.size, fewestWords);

      for (const cell of cells) repeats[tiles[cell]!.charCodeAt(0)] = 0;
      for (const cell of cells) {
        if (uses[cell] === 0) faults++;
        if (uses[cell]! < 2) charm -= LONELY_TILE;
        if (++repeats[tiles[cell]!.charCodeAt(0)]! > mostRepeats) charm -= SURPLUS_LETTER;
      }
      return { faults, charm };
    };
  };
}

import type { Entry } from '../../core/dictionary/definitions.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { readPromoted, readScowl } from './english.ts';
import type { Form } from './inflections.ts';
import { readWords } from './lists.ts';
import { isPlainWord, type Vocabulary } from './vocabulary.ts';
import { isLowerCase, totalCount, type Part, type WordNet } from './wordnet.ts';

interface Evidence {
  readonly wordNet: WordNet;
  readonly forms: readonly Form[];
  readonly definitions: ReadonlyMap<string, Entry>;
}

/** Past this level, SCOWL gives a word every ending that it could take: popcorns, eagling. */
const LAST_LEVEL_OF_ORDINARY_FORMS = 60;
/** Only adjectives as frequent as this are often compared: colder, but not oilier. */
const LAST_LEVEL_OF_COMPARED = 20;
/** Leaves out Latin and Greek plurals, such as styli, quanta and helices. */
const ENGLISH_PLURAL = /((?<!ice)s|men|mice)$/;

/** Gives a word's ordinary forms its tier, and takes odd forms and adult words out of the goal. */
export function mendTiers(vocabulary: Vocabulary, { wordNet, forms, definitions }: Evidence): Vocabulary {
  const promoted = new Set(readPromoted());
  const demoted = new Set(readWords('en', 'uncommon'));
  const attested = new Set(readScowl(LAST_LEVEL_OF_ORDINARY_FORMS));
  const frequent = new Set(readScowl(LAST_LEVEL_OF_COMPARED));
  const readings = new Map<string, Form[]>();
  for (const form of forms) if (!readings.get(form.word)?.push(form)) readings.set(form.word, [form]);

  const usesOf = (word: string) => (wordNet.get(word) ?? []).filter(isLowerCase);

  /** Samba is seldom a verb, so sambaed does not share its tier. Our own glosses list all of a word's parts of speech. */
  function isUsedAs(base: string, part: Part): boolean {
    const uses = usesOf(base);
    const own = uses.filter(({ synset }) => synset.part === part);
    return totalCount(own) > 0 || own.length === uses.length || (part === 'noun' && totalCount(uses) === 0);
  }

  /** Whether a word with no meaning of its own, such as furls or aloes, is common. */
  function isCommonForm(word: string, wasCommon: boolean, bases: readonly Form[]): boolean {
    return bases.some(({ base, part }) => {
      if (!vocabulary.get(fold(base))?.common) return false;
      if (part === 'adjective') return wasCommon && frequent.has(base);
      const isOddPlural = part === 'noun' && (base.endsWith('ing') || !ENGLISH_PLURAL.test(word));
      return wasCommon || (attested.has(word) && isUsedAs(base, part) && !isOddPlural);
    });
  }

  /** An adult word, such as libido, is accepted but is never part of the goal. */
  function hasOnlyRudeSenses(folded: string): boolean {
    const entry = definitions.get(folded);
    const headword = entry && 'base' in entry ? definitions.get(entry.base) : entry;
    return headword !== undefined && 'senses' in headword && headword.senses.every(({ rude }) => rude);
  }

  function isCommon(folded: string, word: string, wasCommon: boolean): boolean {
    if (!isPlainWord(word) || promoted.has(word) || demoted.has(word)) return wasCommon;
    const entry = definitions.get(folded);
    // A form that nothing explains, such as diapered.
    if (!entry) return wasCommon && !/(ed|ings?|ier|est)$/.test(word);
    const bases = readings.get(word) ?? [];
    // A word with senses of its own, such as aloes or tiered, may become common with its base, but never rare.
    const standsAlone = wasCommon && ('senses' in entry || frequent.has(word));
    return standsAlone || isCommonForm(word, wasCommon, bases);
  }

  const words = new Map(vocabulary);
  for (const [folded, { spelling, common: wasCommon }] of vocabulary) {
    const common = isCommon(folded, spelling, wasCommon) && !hasOnlyRudeSenses(folded);
    if (common !== wasCommon) words.set(folded, { spelling, common });
  }
  return words;
}

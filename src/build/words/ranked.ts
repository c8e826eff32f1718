/** The words of a language other than English: a spelling dictionary, tiered by a frequency list. */
import { readFileSync } from 'node:fs';
import { LANGUAGES, type Language } from '../../core/puzzle/languages.ts';
import { fold, lowerCase } from '../../core/puzzle/spelling.ts';
import { readScowl } from './english.ts';
import { readHunspell, type Family } from './hunspell.ts';
import { readWords } from './lists.ts';
import { loadWords, packagePath } from './packages.ts';
import { MANY_RANKINGS, SOURCES, type Source } from './sources.ts';
import { countAccents, isPlainWord, type Vocabulary, type Word } from './vocabulary.ts';

type Ranked = keyof typeof SOURCES;

/** A short word that ranks low is more often a name, an abbreviation or English. */
const SHARE_OF_RANKS_BY_LENGTH = [0, 0.01, 0.07, 0.3, 0.7];
/** If fewer of a headword's forms are in use, its rank may belong to another word with the same spelling. */
const FEWEST_COMMON_FORMS = 3;
/** A level of SCOWL. */
const FAMILIAR_ENGLISH = 40;
/** Below this rank, a word that looks like a name or like English may owe its place to that. */
const LAST_TRUSTED_RANK = 2000;

const readText = (name: string, ...path: string[]): string =>
  readFileSync(packagePath(name, ...path), 'utf8');

/** Most frequent first. */
function readRanking(language: Ranked): string[] {
  const { ranking } = SOURCES[language];
  const entries =
    ranking === MANY_RANKINGS
      ? readText(ranking, `build/resources/${LANGUAGES[language].name.toLowerCase()}.txt`).split(/\r?\n/)
      : loadWords(packagePath(ranking, 'src/commonWords.json'));
  return [...new Set(entries.map((entry) => lowerCase(entry, language)))].filter(isPlainWord);
}

/** `fold` a letter at a time, which is many times quicker over a million words. */
function createFolder(language: Language): (spelling: string) => string {
  const { letters = '' } = LANGUAGES[language];
  const marked = new RegExp(`[^A-ZА-Я${letters}]`, 'g');
  const known: Record<string, string> = {};
  const foldLetter = (letter: string) => (known[letter] ??= fold(letter, language));
  return (spelling) => spelling.toUpperCase().replace(marked, foldLetter);
}

export interface RankedWords {
  readonly vocabulary: Vocabulary;
  /** Folded: the common headwords, most frequent first. */
  readonly headwords: readonly string[];
  /** Folded: the forms of each rude headword. */
  readonly rudeForms: readonly string[];
}

/** `isRude` is asked about folded headwords. A language with no dictionary has only its frequent words. */
export function readRanked(language: Ranked, isRude: (word: string) => boolean): RankedWords {
  const { dictionary } = SOURCES[language];
  const ranking = readRanking(language);
  if (dictionary) return readDictionary(language, dictionary, ranking, isRude);
  const entries = ranking.map((spelling) => [fold(spelling, language), { spelling, common: true }] as const);
  return { vocabulary: new Map(entries), headwords: [], rudeForms: [] };
}

function readDictionary(
  language: Ranked,
  { more, lastCommon, longest, oddForms }: NonNullable<Source['dictionary']>,
  ranking: readonly string[],
  isRude: (word: string) => boolean,
): RankedWords {
  const quickFold = createFolder(language);
  const ranks = new Map(ranking.map((spelling, rank) => [spelling, rank]));
  const promoted = readWords(language, 'common');
  const demoted = new Set(readWords(language, 'uncommon'));
  const frequent = new Set(
    ranking
      .filter(({ length }, rank) => rank < lastCommon * (SHARE_OF_RANKS_BY_LENGTH[length] ?? 1))
      .concat(promoted)
      .filter((spelling) => !demoted.has(spelling)),
  );

  const vocabulary = new Map<string, Word>();
  const rankOf = (spelling: string) => ranks.get(spelling) ?? ranks.size + countAccents(spelling);
  /** Of two spellings, the common one is shown; then the more frequent; then the one most like the tiles. */
  function add(spelling: string, common: boolean): void {
    const word = quickFold(spelling);
    const rival = vocabulary.get(word);
    const wins =
      !rival ||
      (common === rival.common
        ? spelling !== rival.spelling && rankOf(spelling) < rankOf(rival.spelling)
        : common);
    if (wins) vocabulary.set(word, { spelling, common });
  }

  const name = `dictionary-${language}`;
  const entries = readText(name, 'index.dic');
  const names = entries.match(/^\p{Lu}\p{Ll}+/gmu)?.map((each) => each.toLowerCase()) ?? [];
  const lookAlikes = new Set(
    [...names, ...readScowl(FAMILIAR_ENGLISH)].filter((word) => (ranks.get(word) ?? 0) > LAST_TRUSTED_RANK),
  );
  const headwords = new Set<string>();
  const rudeForms: string[] = [];
  const everyday = new Set(promoted);
  function addFamily({ headword, forms, prefixed }: Family): void {
    const inUse = new Set(forms.filter((form) => frequent.has(form)));
    if (inUse.size === 1) inUse.forEach((form) => lookAlikes.has(form) && inUse.delete(form));
    const isKnown = everyday.has(headword) || (inUse.has(headword) && inUse.size >= FEWEST_COMMON_FORMS);
    const isFair = (form: string) =>
      isKnown && form.length > 3 && !demoted.has(form) && !oddForms?.test(form);
    for (const form of forms) add(form, inUse.has(form) || isFair(form));
    for (const form of prefixed) add(form, frequent.has(form));
    if (inUse.has(headword) && inUse.size > 1) headwords.add(headword);
    if (isRude(quickFold(headword))) rudeForms.push(...forms.map(quickFold));
  }

  // Dutch is stored with the ligature ĳ, which nobody types.
  const untie = (word: string) => word.replaceAll('ĳ', 'ij');
  for (const family of readHunspell(readText(name, 'index.aff'), entries, longest)) {
    const { headword, forms, prefixed } = family;
    addFamily(
      language === 'nl'
        ? { headword: untie(headword), forms: forms.map(untie), prefixed: prefixed.map(untie) }
        : family,
    );
  }
  // These have no accents, so they never replace a spelling.
  for (const spelling of more ? loadWords(more) : []) {
    if (!vocabulary.has(quickFold(spelling)) && isPlainWord(spelling)) add(spelling, false);
  }
  for (const spelling of readWords(language, 'added')) add(spelling, frequent.has(spelling));
  for (const spelling of promoted) add(spelling, true);
  for (const spelling of readWords(language, 'removed')) vocabulary.delete(quickFold(spelling));

  return { vocabulary, headwords: ranking.filter((word) => headwords.has(word)).map(quickFold), rudeForms };
}

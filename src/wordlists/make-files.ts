import { ALL_DEFINITIONS_PARTS, dataFile, definitionsPart, FULL_LANGUAGE } from '../dictionary/data-files.ts';
import type { Entry } from '../dictionary/definitions.ts';
import { packLexicon } from '../dictionary/pack-lexicon.ts';
import { PLAYABLE_CODES, type Language } from '../puzzle/languages.ts';
import { fold } from '../puzzle/spelling.ts';
import { listDailyWords } from './daily-words.ts';
import { listBases, listDefinitions } from './definitions.ts';
import { readEnglish } from './english.ts';
import { listForms } from './inflections.ts';
import { weighLetters } from './letter-weights.ts';
import { readWords } from './lists.ts';
import { addNames } from './names.ts';
import { formatNotices } from './notices.ts';
import { listPhrases } from './phrases.ts';
import { listRudeWords } from './rude.ts';
import { readGlosses } from './senses.ts';
import { mendTiers } from './tiers.ts';
import { readVocabulary, type Vocabulary } from './vocabulary.ts';
import { readWordNet } from './wordnet.ts';

type File = [name: string, content: string | Uint8Array];

/** Every file of the word data, not yet gzipped. */
export async function* makeFiles(): AsyncGenerator<File> {
  yield ['NOTICES.txt', formatNotices()];
  for (const language of PLAYABLE_CODES) {
    for await (const [part, content] of makeParts(language)) yield [dataFile(language, part), content];
  }
}

async function* makeParts(language: Language): AsyncGenerator<File> {
  const vocabulary = language === FULL_LANGUAGE ? readEnglish() : readVocabulary(language);
  const rudeWords = new Set(await listRudeWords(language, vocabulary));
  yield ['rude', JSON.stringify([...rudeWords])];
  yield ['playground', JSON.stringify(readWords(language, 'playground').map((each) => fold(each)))];
  yield ['letters', JSON.stringify(weighLetters(language, vocabulary))];
  if (language === FULL_LANGUAGE) yield* makeEnglishParts(vocabulary, rudeWords);
  else yield ['words', packLexicon(vocabulary, rudeWords, language)];
}

function* makeEnglishParts(ordinaryWords: Vocabulary, rudeWords: ReadonlySet<string>): Generator<File> {
  const wordNet = readWordNet();
  const vocabulary = addNames(ordinaryWords, wordNet);
  const glosses = readGlosses();
  const forms = listForms(listBases(wordNet, glosses), ordinaryWords);
  yield ['phrases', JSON.stringify(listPhrases(wordNet, vocabulary, forms))];

  const definitions = listDefinitions({ wordNet, glosses, vocabulary, forms, rudeWords });
  const pieces = new Map(ALL_DEFINITIONS_PARTS.map((part) => [part, new Map<string, Entry>()]));
  for (const [word, entry] of definitions) pieces.get(definitionsPart(word))?.set(word, entry);
  for (const [part, entries] of pieces) yield [part, JSON.stringify(Object.fromEntries(entries))];

  const settleTiers = (words: Vocabulary) => mendTiers(words, { wordNet, forms, definitions });
  const settled = settleTiers(ordinaryWords);
  yield ['words', packLexicon(settled, rudeWords)];
  yield ['words-and-names', packLexicon(settleTiers(vocabulary), rudeWords)];
  yield ['daily', JSON.stringify(listDailyWords(settled, forms))];
}

import * as v from 'valibot';
import { plainSpelling } from '../../core/dictionary/lexicon.ts';
import { loadPackage } from './packages.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { Part } from './wordnet.ts';

/** An English word as a form of another, both in lower case. */
export interface Form {
  readonly word: string;
  readonly base: string;
  readonly part: Part;
}

const INFLECTED_PARTS = ['noun', 'verb', 'adjective'] as const;
const Lemmatizer = v.object({ noun: v.function(), verb: v.function(), adjective: v.function() });

export function withS(base: string): string {
  if (/[^aeiou]y$/.test(base)) return `${base.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/.test(base) ? `${base}es` : `${base}s`;
}

/** The ways in which an ending that starts with a vowel might be added. */
function withEnding(base: string, ending: string): string[] {
  if (base.endsWith('e')) return [base.slice(0, -1) + ending, ...(ending === 'ing' ? [base + ending] : [])];
  if (/[^aeiou]y$/.test(base) && ending !== 'ing') return [`${base.slice(0, -1)}i${ending}`];
  const doubled = base + base.slice(-1) + ending;
  // A short syllable must double its consonant, so hoped is not a form of hop.
  return /^(qu|[^aeiou])*[aeiou][^aeiouwxy]$/.test(base) ? [doubled] : [base + ending, doubled];
}

function regularForms(base: string, part: string): string[] {
  const plurals = base.endsWith('o') ? [`${base}s`, `${base}es`] : [withS(base)];
  if (part === 'noun') return base.endsWith('man') ? [...plurals, `${base.slice(0, -2)}en`] : plurals;
  if (part === 'verb') return [...plurals, ...withEnding(base, 'ed'), ...withEnding(base, 'ing')];
  return part === 'adjective' ? [...withEnding(base, 'er'), ...withEnding(base, 'est')] : [];
}

/** The inflected words of the vocabulary, given the parts of speech of each base. */
export function listForms(bases: ReadonlyMap<string, ReadonlySet<string>>, vocabulary: Vocabulary): Form[] {
  const words = new Set([...vocabulary.keys()].map((word) => plainSpelling(word, 'en')));
  const lemmatizer = loadPackage('wink-lemmatizer', Lemmatizer);
  const forms: Form[] = [];
  const regular = new Set<string>();
  for (const part of INFLECTED_PARTS) {
    for (const [base, parts] of bases) {
      if (!parts.has(part) || !words.has(base)) continue;
      for (const word of regularForms(base, part).filter((form) => words.has(form))) {
        regular.add(word);
        // Bed and seed only look like forms of be and see.
        if (word !== `${base}d` || !bases.get(word)?.has('noun')) forms.push({ word, base, part });
      }
    }
  }
  // The lemmatizer knows the irregular forms, but takes the first base that fits a regular one: mar for mares.
  for (const part of INFLECTED_PARTS) {
    for (const word of words) {
      const base = lemmatizer[part](word);
      if (typeof base !== 'string' || base === word || !bases.get(base)?.has(part)) continue;
      // Puss is not the plural of pus.
      if (word.endsWith('ss')) continue;
      if (!regular.has(word) || !word.startsWith(base)) forms.push({ word, base, part });
    }
  }
  return forms;
}

import { fold } from '../../core/puzzle/spelling.ts';
import { withS } from './inflections.ts';
import { readWords } from './lists.ts';
import type { Vocabulary } from './vocabulary.ts';
import { IS_INSTANCE_OF, IS_KIND_OF, PERTAINS_TO, type Synset, type Use, type WordNet } from './wordnet.ts';

/** No acronyms, initials or chemical symbols. */
export const isName = (text: string): boolean => /^(Ma?c)?[A-Z][a-z]{2,}$/.test(text);

const FAMOUS_KINDS =
  /(country|^American state|^continent|^ocean|planet|^Gregorian calendar month|^weekday|^rest day)$/;
/** A name that the tagged texts use less often than this may be there by chance. */
const FAMOUS_COUNT = 3;

const isOfFamousKind = (synset: Synset): boolean =>
  [...synset.related(IS_INSTANCE_OF), ...synset.related(IS_KIND_OF)].some(({ lemmas }) =>
    lemmas.some((kind) => FAMOUS_KINDS.test(kind)),
  );

/** A synset's later lemmas are aliases, such as Espana and Sept. */
const isWellKnown = ({ lemma, synset, count }: Use): boolean =>
  lemma === synset.lemmas[0] &&
  (count >= FAMOUS_COUNT || [synset, ...synset.related(PERTAINS_TO)].some(isOfFamousKind));

/** Whether a name can have a plural, as Roman and Monday can and Rome cannot. */
const hasPlural = ({ lemma, synset }: Use): boolean =>
  synset.part === 'noun' && /(an|day)$/.test(lemma) && synset.related(IS_INSTANCE_OF).length === 0;

/** The vocabulary with proper names added. The well-known ones count as common. */
export function addNames(vocabulary: Vocabulary, wordNet: WordNet): Vocabulary {
  const words = new Map(vocabulary);
  function add(spelling: string, common: boolean): void {
    const rival = words.get(fold(spelling));
    // The better known reading is shown: turkey and china, but Paris.
    if (!rival || (common && !rival.common)) words.set(fold(spelling), { spelling, common });
  }

  const obscure = new Set(readWords('en', 'uncommon'));
  for (const name of readWords('en', 'names')) add(name, true);
  for (const uses of wordNet.values()) {
    const names = uses.filter(({ lemma }) => isName(lemma));
    const common = names.some((use) => isWellKnown(use) && !obscure.has(use.lemma));
    for (const use of names) {
      add(use.lemma, common);
      if (common && hasPlural(use)) add(withS(use.lemma), true);
    }
  }
  // Each part of a longer name is a name too: Sri Lanka, Isaac Newton.
  for (const { lemma, synset } of [...wordNet.values()].flat()) {
    if (!lemma.includes(' ') || synset.related(IS_INSTANCE_OF).length === 0) continue;
    for (const part of lemma.split(' ').filter(isName)) add(part, false);
  }
  return words;
}

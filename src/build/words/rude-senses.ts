import { HAS_USAGE, IS_KIND_OF, isLowerCase, type Use } from './wordnet.ts';

const RUDE_USAGE = /^(obscenity|ethnic slur|disparagement)$/;
const RUDE_GLOSS = new RegExp(
  [
    '(offensive|obscene|vulgar|derogatory|disparaging|insulting|pejorative) (term|name|word|slang|way|reference)',
    'ethnic slur|\\((offensive|obscene|vulgar|derogatory|pejorative)|term of disparagement|terms? for .*homosexual',
    'sexual(ly)? (intercourse|activit|arous|stimul|gratif|pleasure|desire|excite|promisc|relations|act|partner|attractive)',
    '(unattractive|unpleasant|ugly|promiscuous|immoral|adulterous|dirty|untidy) (girl|woman)|effeminate',
    // Sex, though not the sexes, orientation or how plants breed.
    'ha(ve|s|d|ving) sex|sex[ -](act|organ|appeal|to)|copulat|(extramarital|promiscuous) sex|involving sex$',
    '\\bsexual(ly)?\\b(?! (attracted to|orientation|identi|charact|reproduc|fusion|matur))',
    '\\b(erotic|lewd|lascivious|lustful|promiscu|seductive|voluptuous|venereal|hymen\\b|virginity|G-string)',
    'amorous (advances|intentions)|(by|or) lust\\b|(large|big) bosom|minimal attire|burned off the right breast',
    // Contempt for a disability, a people or women.
    'subnormal intelligence|mentally (irregular|deficient|retarded)|^retardation|mental retardation|crippled',
    'poor White|uncivilized people|primitive people|^a savage|\\bGyps(y|ies)|especially a woman\\) who',
    '(slang|informal|dismissive) terms? for a (\\(young\\) )?(woman|girl)|(evil-looking old|malicious|bad-tempered) woman',
    'street names? for|slang for a paunch|attractiveness to the opposite sex',
  ].join('|'),
);
/** In a gloss these are anatomy, a donkey, birds, a gender and the like. */
const HARMLESS_IN_GLOSSES =
  /^(ANUS|ANAL|ASS|ASSES|HORNY|COCKS?|TITS?|SEX|SEXES|HOMO|CHINKS?|RETARDS?|DAMNED|DYKES?)$/;

/** A frog is first an animal. As a kind of Frenchman, it is an insult, and so is a doll as a kind of girl. */
const isNickname = (use: Use): boolean =>
  use.rank > 1 &&
  isLowerCase(use) &&
  use.synset.topic === 'person' &&
  use.synset
    .related(IS_KIND_OF)
    .some(({ lemmas: [kind = ''] }) =>
      /^(Frenchman|White|Black|American Indian|girl$|unpleasant woman)/.test(kind),
    );

/** Whether the family filter should drop a sense. */
export function isRudeSense(use: Use, rudeWords: ReadonlySet<string>): boolean {
  const { gloss } = use.synset;
  return (
    RUDE_GLOSS.test(gloss) ||
    (gloss.toUpperCase().match(/[A-Z]+/g) ?? []).some(
      (word) => rudeWords.has(word) && !HARMLESS_IN_GLOSSES.test(word),
    ) ||
    use.synset.related(HAS_USAGE).some(({ lemmas }) => lemmas.some((usage) => RUDE_USAGE.test(usage))) ||
    isNickname(use)
  );
}

import { note } from '../../../core/puzzle/note.ts';
import { commonest } from '../../../core/puzzle/file/tiles.ts';
import { meanOf, runsOf, shareOf } from '../clean.ts';
import type { InGrid } from '../evidence.ts';
import { CLUE_COLUMN, isLinked, TITLE_WORDS } from '../vocabulary.ts';
import { bareWords, countWords, undress, type Item } from './items.ts';
import { areUnlike } from './pairs.ts';
import type { Part } from './parts.ts';
import { entryOf, guess, likeness } from './splitters.ts';

type Claims = Map<Item, Part>;

const levelOf = (item?: Item) => (item?.banner && /^#*/.exec(item.line.text.trim())?.[0].length) || 0;
const definitionIn = ({ label, rest, text }: Item) => (CLUE_COLUMN.test(undress(label)) ? rest : text);

function defines(item: Item): boolean {
  const text = definitionIn(item);
  if (text !== item.text) return text !== '';
  const isEntry = (item.rest && countWords(item.label) < 3) || /^[\t|]/.test(item.delimiter);
  const isRun = bareWords(text).length > 1 && !/^\p{Lu}[^\s,]* \p{Ll}.*\.$/u.test(text);
  if (isEntry || isRun) return false;
  return countWords(text) > 2 && (/[.!?。]\W*$/.test(text) || isLinked(text));
}

/** Markdown headings of one level, each with prose under it and no list. */
export function claimHeadings(items: readonly Item[]): Claims {
  const claims: Claims = new Map();
  const level = commonest(items.map(levelOf).filter(Boolean));
  if (!level) return claims;
  const sections = runsOf(items, (_, { banner }) => !banner).filter(([head]) => levelOf(head) === level);
  // With nothing under any of them, the headings are the list.
  if (sections.length > 2 && items.every(({ banner }) => banner))
    return new Map(sections.flat().map((term) => [term, { role: 'words', entries: [entryOf(term.text)] }]));
  const isCard = ([term, gloss, ...more]: readonly Item[]) =>
    !!term &&
    !!gloss &&
    !TITLE_WORDS.test(term.text) &&
    likeness(entryOf(term.text).text) >= 0.5 &&
    defines(gloss) &&
    (!gloss.marker || more.length === 0) &&
    more.every(({ text, marker }) => countWords(text) > 2 && (marker || bareWords(text).length < 2));
  if (sections.length < 2 || shareOf(sections, isCard) < 0.7) return claims;

  for (const section of sections) {
    const [term, gloss, ...more] = section;
    // Among such sections, a definition may be too short to be known by itself.
    if (!term || !gloss || !(isCard(section) || (more.length === 0 && !term.meaning))) continue;
    claims.set(term, { role: 'words', entries: [entryOf(term.text, definitionIn(gloss))] });
    claims.set(gloss, { role: 'clue', name: '' });
    let goesOn = true;
    for (const item of more) {
      goesOn &&= item.line.gap === 0 && !item.marker && !item.mark;
      claims.set(item, { role: goesOn ? 'clue' : 'note' });
    }
  }
  return claims;
}

/** Terms and clues on alternate lines. In any language, the rhythm of the lines shows it. */
export function claimAlternate(items: readonly Item[], inGrid: InGrid | null): Claims {
  const claims: Claims = new Map();
  // An odd line at the top is a title.
  const lines = items.filter(({ banner }) => !banner);
  const body = lines.slice(lines.length % 2);
  const [terms, glosses] = [body.filter((_, at) => at % 2 === 0), body.filter((_, at) => at % 2 === 1)];
  const isTerm = ({ text, delimiter, mark, meaning }: Item) =>
    !delimiter && (!mark || mark === '(') && !meaning && countWords(text) < 4;
  const isGloss = ({ text, marker }: Item) =>
    marker !== 'number' && bareWords(text).length < 3 && !inGrid?.(text.split(/[ ,]/)[0] ?? '', 'straight');
  if (terms.length < 3 || shareOf(terms, isTerm) < 0.85) return claims;

  const textsOf = (some: readonly Item[]) => some.map(({ text }) => text);
  const [fronts, backs] = [textsOf(terms), textsOf(glosses)];
  const extras = backs.map((text, at) => countWords(text) - countWords(fronts[at] ?? ''));
  const areLonger = shareOf(extras, (extra) => extra > 0) >= 0.8 && meanOf(backs, countWords) > 2.4;
  const differ = terms.length > 3 && areUnlike(fronts, backs, 0.85);
  // A few headings may each stand over a run of words.
  const isRun = (text: string) =>
    /^(?:[a-z]+ +){2,}[a-z]+$|^(?:[A-Z]\w+ +){2,}[A-Z]\w+$/.test(text) && !isLinked(text);
  const areLists = terms.length < 8 && backs.every(isRun) && fronts.every((text) => /^\p{Lu}/u.test(text));
  if (areLists || (!areLonger && !differ) || shareOf(glosses, isGloss) < 0.7) return claims;

  const isSure = areLonger && (terms.length > 7 || shareOf(backs, isLinked) >= 0.5);
  const doubt = guess(`${fronts[0]} / ${backs[0]}`, note('as-word-and-clue'), note('as-all-words'));
  terms.forEach((term, at) => {
    const entries = [entryOf(term.text, backs[at])];
    claims.set(term, { role: 'words', entries, ...(!isSure && at === 0 && { doubt }) });
  });
  for (const gloss of glosses) claims.set(gloss, { role: 'clue', name: '' });
  return claims;
}

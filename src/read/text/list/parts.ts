import type { Note } from '../../../core/puzzle/note.ts';
import { isWord } from '../../../core/puzzle/spelling.ts';
import { shareOf } from '../clean.ts';
import { caseOf, type InGrid } from '../evidence.ts';
import type { Entry, Reason } from '../ledger.ts';
import { CREDIT, DATELINE, GREETING, isLinked, namesDirections, PLACE, wordsIn } from '../vocabulary.ts';
import { countWords, cutFields, hasLetters, meaningOf, undress, wordsAfter, type Item } from './items.ts';

/** What an item is. Words that have no `entries` yet are split with the other items of their shape. */
export interface Part {
  role: 'words' | 'clue' | 'header' | Reason;
  /** Of a title, a heading, or a list that its own line labels. Empty for a clue that its entry already has. */
  readonly name?: string;
  entries?: readonly Entry[];
  /** The warning, if this is a guess. */
  doubt?: Note;
}

export interface Context {
  readonly inGrid: InGrid | null;
  /** Where the grid begins; infinite if there is none. */
  readonly gridLine: number;
  /** The item above it in its paragraph. */
  readonly above: Item | undefined;
  /** The next few items, which may be in later paragraphs. */
  readonly after: readonly Item[];
  /** Whether it has the shape of the text's list, so that what it says does not matter. */
  readonly isListed: boolean;
  /** Whether no words and no grid come before it. */
  readonly isFirst: boolean;
  /** The first entry under the same heading. */
  readonly listed: Item | undefined;
  /** How the text's other headings look. */
  readonly headingLook: string | undefined;
  /** Whether it is one of a few titles that open the text. */
  readonly isInHead: boolean;
}

type Test = (item: Item, context: Context) => Part | false;

const FURNITURE: Part = { role: 'furniture' };
const COUNTS = /^(?:0?1234\d*|\d{1,3}(?!\d)|[x×\p{P}\s|+])+$/u;
const BLANKS = /[:_\t,;#]+|\.{3,}| {2,}|\d[\d/:. -]{7,}/;

const isFact = (label: string): boolean => meaningOf(label) === 'fact';
const isHeadingWord = (meaning?: string): boolean => !!meaning && meaning !== 'fact' && meaning !== 'title';

/** Counts, forms to fill in, facts, greetings, credits and page numbers. */
const asFurniture: Test = ({ text, label, rest, mark, meaning }, { inGrid, isListed, above, isFirst }) => {
  const start = text.slice(0, 200);
  const mayCount = isFirst || (inGrid && !hasLetters(above?.text ?? ''));
  if (/\d/.test(start) ? mayCount && COUNTS.test(start) : /^[\p{P}\s+]+$/u.test(start)) return FURNITURE;
  if (!hasLetters(text)) return { role: 'notWord' };
  if (CREDIT.test(label) || /^\/\//.test(rest || text) || (isFirst && GREETING.test(text))) return FURNITURE;
  if (inGrid && DATELINE.test(text)) return FURNITURE;
  if (isListed) return false;
  const labels = /^(Name|NAME|Nombre|Nom) \p{Lu}/u.test(text) ? wordsIn(text) : start.split(BLANKS);
  if (/^\P{Ll}/u.test(text) && labels.length > 1 && labels.filter(hasLetters).every(isFact)) return FURNITURE;
  const defines = /^\p{Ll}/u.test(rest) && isLinked(rest) && (inGrid?.(label) ?? true);
  if (rest && meaning === 'title') return !defines && { role: 'title', name: undress(rest) };
  const isSetting = rest && mark !== '(' && meaning === 'fact' && !inGrid?.(label);
  if (!isSetting && !/^\([^()]*[ ,][^()]*\)$/.test(text)) return false;
  return inGrid || /^(Name|Date|From|To)\b/.test(label) || DATELINE.test(rest) ? FURNITURE : { role: 'note' };
};

/** `COMET (1, 6) E`, as an answer key gives it. */
const asPlaced: Test = ({ text, mark }, { inGrid }) => {
  if (!inGrid || mark === '=' || text.length > 5000 || !PLACE.test(text)) return false;
  const entries = text.split(/(?<=\)"?),/).map((part) => {
    const words = wordsIn(part.split(/[(\d:@]| - /)[0] ?? '').slice(0, 5);
    const phrases = words.map((_, drop) => words.slice(0, words.length - drop).join(' '));
    return { text: phrases.find((phrase) => inGrid(phrase)) ?? words[0] ?? part, clue: '' };
  });
  return { role: 'words', entries };
};

/** `Week 1: cat, dog` is a list, and `Week 1: The Farm` a heading. */
export const asLabelled: Test = ({ text, label, rest, mark, marker, meaning }, context) => {
  const { inGrid, isListed, after } = context;
  const [fields, words] = [cutFields(rest).fields.length, countWords(rest)];
  const isNamed = isHeadingWord(meaning) && (!isListed || fields > (/^\p{Lu}.* \S/u.test(label) ? 1 : 2));
  const isLabel = isNamed || /\p{L} #?\d+\b/u.test(label) || (countWords(label) > 4 && fields > 2);
  const isPhrase = namesDirections(rest) || (fields < 3 && words < 8 && isLinked(rest));
  // A sentence after a label is no list, whatever its commas.
  const isSentence =
    /[.!]$/.test(rest) && rest.split(',').some((part) => countWords(part) > 4 && isLinked(part));
  if (
    isSentence &&
    isNamed &&
    !wordsIn(rest)
      .slice(-3)
      .every((word) => inGrid?.(word))
  )
    return inGrid ? FURNITURE : { role: 'note' };
  if (!rest || mark === '(' || !isLabel || (isPhrase && meaning === 'instruction')) return false;
  if (context.isFirst && fields < 3 && /\p{L} \d+$/u.test(rest))
    return { role: 'heading', name: undress(text) };
  const least = after[0]?.marker && after[0].marker !== marker ? 4 : 2;
  const isSpaced = words > (caseOf(rest) === 'mixed' ? 4 : least) && !meaningOf(rest);
  const isRun = fields >= least || isSpaced || (words === 1 && /words?\W*$/i.test(label));
  if ((isRun && !isPhrase) || inGrid?.(rest)) return { role: 'words', name: undress(label) };
  return (caseOf(label) !== 'lower' || /\d/.test(label)) && { role: 'heading', name: undress(text) };
};

/** `Bonus: frightened` has words where a clue would be, and is unlike the list that it follows. */
const asAddition: Test = (item, { inGrid, listed, after: [next] }) => {
  if (!listed || !wordsAfter(item)[0] || countWords(item.label) > 3 || inGrid?.(item.label)) return false;
  const isCased = caseOf(item.label) !== 'lower' && listed.look !== item.look && next?.look !== listed.look;
  return (isCased || (!!listed.marker && !item.marker)) && { role: 'words', name: undress(item.label) };
};

/** `Suffix -tion` names the spelling of the words below it. */
const asPattern: Test = ({ text, marker, mark, look }, { listed, after: [next] }) => {
  const hasAffix = /^\p{Lu}.*\s(?:-\p{Ll}{1,6}\b|\p{Ll}{1,6}-(?!\S))/u.test(text.slice(0, 200));
  const isOver =
    next &&
    next.look !== look &&
    !/^\p{Lu}.*\s-\p{L}/u.test(next.text) &&
    !marker &&
    look !== listed?.look &&
    !/[:=]/.test(mark);
  return hasAffix && !!isOver && { role: 'heading', name: undress(text) };
};

/** Instructions, sentences, and numbered clues that give only the length of their answer. */
const asProse: Test = (item, { inGrid, isListed, after: [next] }) => {
  const { text, label, rest, mark, marker, fields, delimiter } = item;
  const words = wordsIn(label);
  if (inGrid?.(label) || (mark === ':' && !rest && !namesDirections(next?.text ?? ''))) return false;
  const [, length] =
    /\((\d\d?)\)$/.exec(next && !next.marker && !text.endsWith(')') ? next.text : text) ?? [];
  const isBareClue = marker && !mark && length && words.join('').length !== Number(length);
  if (isBareClue && (inGrid || words.length > 2)) return { role: 'unanswered' };
  const isEnded = /[.!?]["”)*_]*$/.test(rest && inGrid ? text : label);
  const instructs =
    item.meaning === 'instruction' || (item.meaning === 'words' && isEnded && words.length > 3);
  const isLong = countWords(mark ? label : (fields.find(hasLetters) ?? '')) > (delimiter ? 2 : 4);
  if (instructs && (isLong || (isEnded && !isListed)))
    return inGrid || words.length > 3 ? FURNITURE : { role: 'note' };
  const isRow = words.length < 2.5 * fields.length || (isListed && countWords(fields[0] ?? '') < 4);
  if (mark ? countWords(rest) < 3 : delimiter && (delimiter !== ', ' || isRow)) return false;
  const isCased =
    /^\W*\p{Lu}\p{Ll}/u.test(label) && shareOf(words, (word) => caseOf(word) === 'lower') >= 0.6;
  const isRunning =
    words.length > 6 && isLinked(label) && (isCased || new Set(words).size < 0.9 * words.length);
  return (isRunning || (isEnded && words.length > (label.includes('.') ? 3 : 5))) && { role: 'sentence' };
};

/** The signs of a heading. `HEADING_WEIGHT` of them make one, and more than that a sure one. */
const WEIGHTS = {
  overMarkedList: 3,
  onlyBold: 3,
  amongTitles: 3,
  numberedName: 2,
  namesTheList: 2,
  otherForm: 1,
  overLongList: 1,
  alone: 1,
  aloneAtTop: 1,
  otherCase: 1,
  capitals: 1,
  named: 1,
  numbered: 1,
  onlyPhrase: 1,
  likeOtherHeadings: 1,
  unspelled: 1,
  lowerCase: -1,
  withinParagraph: -1,
  spelled: -2,
};
const HEADING_WEIGHT = 2;
type Sign = keyof typeof WEIGHTS;

/** Weighs how a line differs from those below it. Its wording alone never makes it a heading. */
const asHeading: Test = (
  item,
  { inGrid, gridLine, above, after, isListed, isFirst, headingLook, isInHead },
) => {
  const { text, mark, rest, marker, paragraph } = item;
  const name = text.slice(0, 200).replace(/[*"|]|^[\s,;_]+|[\s,;:=[(_]+$/g, '');
  if (!isListed && (mark === ':' ? !rest : /^[[({]$/.test(rest))) return { role: 'heading', name };
  const [next] = after;
  const below = after.filter((other) => other.paragraph === next?.paragraph && hasLetters(other.text));
  const differs = (trait: (other: Item) => unknown) =>
    below.length > 0 && shareOf(below, (other) => trait(other) === trait(item)) < 0.35;
  const [meaning, isLower] = [meaningOf(text), caseOf(text) === 'lower'];
  const isEntry =
    isLower || (isListed && (rest || item.delimiter || /instruction|answers/.test(meaning ?? '')));
  const isNamed = isHeadingWord(meaning) && !(isEntry && !/\d/.test(text) && next?.look === item.look);
  const isAlone = !above && next?.paragraph !== paragraph;
  const isOver = next?.marker && (!marker || after.slice(0, 2).every(({ indent }) => indent > item.indent));
  const isApart = isAlone && next && (inGrid || (next.mark !== mark && !isLower && /^[^,]+$/.test(rest)));
  const isOpening = isFirst && item.fields.length < 4 && (isNamed || isOver || isApart);
  const isCut = item.delimiter || (mark && !(mark === '(' && isNamed));
  if ((!next && !inGrid) || (marker && !isOver) || (isCut && !isOpening)) return false;

  const otherCase = !isLower && differs((one) => caseOf(one.mark ? one.label : one.fields[0] || one.label));
  const otherForm = differs((other) => !!(other.rest || other.delimiter) || countWords(other.text) > 4);
  const headsGrid = isFirst && isAlone && (next?.line.number ?? 0) > gridLine && countWords(text) < 3;
  const isSpelled = inGrid && !headsGrid && (inGrid(text) || shareOf(wordsIn(text), inGrid) > 0.5);
  const isNumbered = /\p{L} #?\d|\d\w* \p{L}/u.test(text);
  const signs: Record<Sign, unknown> = {
    overMarkedList: isOver,
    onlyBold: text.startsWith('**') && differs((other) => /^\*\*.*\*\*$/.test(other.text)),
    amongTitles: isInHead,
    numberedName: isNamed && isNumbered,
    namesTheList: isFirst && !isLower && meaning === 'words' && text.includes(' '),
    otherForm,
    overLongList: otherForm && (below.length > 2 || (next?.fields.length ?? 0) > 2),
    alone: isAlone,
    aloneAtTop: isAlone && isFirst,
    otherCase,
    capitals: otherCase && caseOf(text) === 'upper' && text.length > 4,
    named: isNamed,
    numbered: !isNamed && isNumbered,
    onlyPhrase: (otherCase || isNamed) && text.includes(' ') && differs(({ label }) => countWords(label) > 1),
    likeOtherHeadings: (otherCase || otherForm) && item.look === headingLook,
    unspelled: inGrid && !isSpelled && (otherCase || isNamed),
    lowerCase: !isNamed && isLower,
    withinParagraph: above && !isFirst && !isNumbered && !(inGrid && isNamed && !isLower),
    spelled: isSpelled,
  };
  const weight = (Object.keys(signs) as Sign[]).reduce(
    (sum, sign) => sum + (signs[sign] ? WEIGHTS[sign] : 0),
    0,
  );
  const isPlain =
    weight > HEADING_WEIGHT ||
    (isNamed && otherCase) ||
    (isFirst && below.length > 2 && (isAlone || !/ \p{Ll}/u.test(text))) ||
    (gridLine < Infinity && (isFirst || isNamed));
  // `2D shape` cannot be placed, but may have been meant as a word.
  const isSure = isWord(name) ? isPlain && !isLower : isNamed || isAlone || !/\d\p{L}|\p{L}\d/u.test(name);
  return weight >= HEADING_WEIGHT && { role: isSure ? 'heading' : 'maybeHeading', name };
};

/** The tests of structure, in order. An item that passes none of them is words. */
export function partOf(item: Item, context: Context): Part | false {
  if (item.banner && item.rest && item.meaning === 'fact') return FURNITURE;
  if (item.banner) return { role: 'heading', name: item.text.replaceAll('*', '') };
  const tests = [asFurniture, asPlaced, asLabelled, asAddition, asPattern, asProse, asHeading];
  return tests.reduce<Part | false>((found, test) => found || test(item, context), false);
}

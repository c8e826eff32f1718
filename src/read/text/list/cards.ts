import { runsOf, shareOf } from '../clean.ts';
import type { InGrid } from '../evidence.ts';
import { countsOf } from '../../../core/puzzle/file/tiles.ts';
import { CLUE_COLUMN, isLinked, TITLE_WORDS, WORD_COLUMN } from '../vocabulary.ts';
import { bareWords, countWords, hasLetters, undress, type Item } from './items.ts';
import type { Part } from './parts.ts';
import { entryOf, likeness } from './splitters.ts';

type Claims = Map<Item, Part>;

const FIELD = /([\p{L}_ ]{1,20})["'*]*\s*[:=][\s*]*(?:"([^"]*)"|'([^']*)'|(\S.*))/gu;

const namesClue = (key: string) => CLUE_COLUMN.test(key) || /^(back|[aq])$/i.test(key);
const fieldsOf = (item: Item) =>
  Array.from(item.text.slice(0, 1000).matchAll(FIELD), ([, key = '', ...values]) => ({
    item,
    key: key.trim().replace(/_/g, ' '),
    value: (values.find((value) => value !== undefined) ?? '').replace(/,$/, ''),
  }));

/** Records whose keys repeat, as in source code, YAML, or `Term: cat` over `Definition: a pet`. */
export function claimRecords(items: readonly Item[]): Claims {
  const claims: Claims = new Map();
  const fields = items.filter(({ mark }) => mark).flatMap(fieldsOf);
  const counts = countsOf(fields.map(({ key }) => key));
  const repeated = fields.filter(({ key }) => (counts.get(key) ?? 0) > 1);
  const keys = [...new Set(repeated.map(({ key }) => key))];
  const valuesOf = (key: string) => repeated.flatMap((one) => (one.key === key ? undress(one.value) : []));
  const holdsWords = (key: string) => shareOf(valuesOf(key), (value) => likeness(value) > 0.7) > 0.7;
  const wordKey = [WORD_COLUMN, /^(name|front|value|[aq]|english)$/i]
    .flatMap((names) => keys.filter((key) => names.test(key)))
    .find(holdsWords);
  if (!wordKey || repeated.length * 2 < fields.length) return claims;

  const clueKey = keys.find((key) => key !== wordKey && namesClue(key));
  const opener = keys.find((key) => key === wordKey || key === clueKey);
  for (const { item } of repeated) claims.set(item, { role: 'furniture' });
  for (const record of runsOf(repeated, (_, { key }) => key !== opener)) {
    const clue = record.find(({ key }) => key === clueKey);
    if (clue) claims.set(clue.item, { role: 'clue', name: '' });
    for (const { item, value } of record.filter(({ key }) => key === wordKey)) {
      const entries = [...(claims.get(item)?.entries ?? []), entryOf(value, clue?.value)];
      claims.set(item, { role: 'words', entries });
    }
  }
  return claims;
}

export function claimCards(items: readonly Item[], inGrid: InGrid | null): Claims {
  const isCounter = (item?: Item) => /^\W*(?:card )?\d{1,3}\W*$/i.test(item?.text ?? '');
  const isTerm = (item?: Item) =>
    !!item &&
    !item.delimiter &&
    (item.mark === '(' || !item.rest) &&
    !(TITLE_WORDS.test(item.text) && /\p{Lu}/u.test(item.text)) &&
    likeness(entryOf(item.label.replace(/^\d+\. /, '')).text) > 0.7;
  const explains = (item?: Item) => {
    if (!item || item.banner || inGrid?.(item.label)) return false;
    if (item.mark && countWords(item.label) < 3)
      return CLUE_COLUMN.test(undress(item.label)) || /^\W*(n|v|adj)\b/.test(item.text);
    const isRun = item.fields.length > 1 && item.fields.every((field) => countWords(field) < 3);
    const isWorded = /[.!?]$/.test(item.text) || (isLinked(item.text) && / \p{Ll}{4}/u.test(item.text));
    return !isRun && isWorded && countWords(item.text) > 2;
  };
  // Paragraphs of two lines are cards, however short some of the second lines are.
  const twos = runsOf(items, (a, b) => a.paragraph === b.paragraph).filter(
    ([term, gloss, more]) => gloss && !more && isTerm(term) && !gloss.marker && !inGrid?.(gloss.label),
  );
  const glosses = twos.map(([, gloss]) => gloss?.text ?? '');
  const areCards =
    twos.length * 3 > items.length &&
    glosses.some((text) => countWords(text) > 1 && (isLinked(text) || /[.!?]$/.test(text))) &&
    shareOf(glosses, (text) => countWords(text) > 1 && bareWords(text).length < 3) >= 0.5;
  const fronts = new Set(areCards ? twos.map(([term]) => term) : []);
  const opensCard = (at: number) => {
    const [before, term, gloss, after] = [-1, 0, 1, 2].map((step) => items[at + step]);
    if (!isTerm(term) || !gloss || fronts.has(before) || !hasLetters(gloss.text) || isCounter(gloss))
      return false;
    const isNumbered =
      term?.marker === 'number' && gloss.marker !== 'number' && (after?.marker ?? 'number') === 'number';
    const isNextItem = gloss.marker === 'number' && !term?.banner;
    return fronts.has(term) || isCounter(before) || isNumbered || (explains(gloss) && !isNextItem);
  };
  const cards = items.flatMap((_, at) => (opensCard(at) ? at : []));
  const starts = new Set(cards);
  const loose = items.filter((item, at) => isTerm(item) && !starts.has(at) && !starts.has(at - 1));
  const claims: Claims = new Map();
  if (cards.length < (loose.length > 0 ? 3 : 2) || loose.length >= cards.length) return claims;

  for (const [at, term] of items.entries()) {
    const gloss = items[at + 1];
    // Among cards, a definition may be too short to be known by itself.
    const isShortCard =
      at > (cards[0] ?? 0) && isTerm(term) && countWords(gloss?.text ?? '') > 1 && !starts.has(at + 1);
    if (isCounter(term)) claims.set(term, { role: 'furniture' });
    if (claims.has(term) || !gloss || !(starts.has(at) || isShortCard)) continue;
    const clue = CLUE_COLUMN.test(undress(gloss.label)) ? gloss.rest : gloss.text;
    claims.set(term, { role: 'words', entries: [entryOf(term.label, clue)] });
    claims.set(gloss, { role: 'clue', name: '' });
  }
  for (const item of items.slice(cards[0])) {
    if (!claims.has(item) && !isTerm(item) && !item.banner && !TITLE_WORDS.test(item.label))
      claims.set(item, { role: 'note' });
  }
  return claims;
}
